## Cards

table-power = { $amount } power
table-armor = { $amount } armor
table-armor-spent = { $amount } armor spent
table-damage = { $amount } damage
table-aember = { $amount } Æmber
table-bonus-aember = +{ $amount } Æmber
table-power-counters = { $amount } power { $amount ->
        [one] counter
       *[other] counters
    }
table-counters = { $amount } { $name } { $amount ->
        [one] counter
       *[other] counters
    }
table-stunned = stunned
table-warded = warded
table-enraged = enraged
table-exhausted = exhausted
table-gigantic = gigantic
table-copy-of = copy of { $card }
table-enhanced = enhanced: { $icons }
table-under = under it: { $cards }
table-facedown = { $amount } facedown { $amount ->
        [one] card
       *[other] cards
    }
table-artifact = Artifact: { $card }
table-manual = manual
table-manual-text = Manual: { $text }
table-manual-no-text = Manual: the bot does not have this card’s text. Read your own copy.
table-manual-resolve = The bot does not automate { $card }. Carry out its text with Fix.
table-printed-power = Power { $now }, printed { $printed }
table-printed-armor = Armor { $now }, printed { $printed }
table-sheet-state = Now
table-sheet-reasons = Why it differs from print
table-sheet-upgrades = Upgrades
table-sheet-under = Under it
table-owned-by = owned by { $name }

## The board

table-title-setup = Opening hands · { $name } goes first
table-title-turn = Turn { $turn } · { $name }
table-title-over = Game over
table-game = Game { $id }
table-you = You
table-score = { $name } · { $keys }/{ $needed } keys · { $aember }/{ $cost } Æmber
table-check = Check!
table-key-cost = Key cost { $amount }
table-count-hand = hand { $amount }
table-count-deck = deck { $amount }
table-count-discard = discard { $amount }
table-count-archives = archives { $amount }
table-count-purged = purged { $amount }
table-count-chains = { $amount } { $amount ->
        [one] chain
       *[other] chains
    }
table-tide-high = 🌊 high tide
table-tide-low = low tide
table-tide-neutral = neutral tide
table-lasting = { $text } (“you” is { $name })
table-open-hand = { $name }’s hand
table-deck-of = { $name }’s deck
table-recap = What happened
table-so-far = This turn so far
table-more-in-log = … more in the log.
table-more-to-look-at = … the rest is under “{ table-look }” or “{ table-more }”.
table-call-start = { $first } against { $second }.
table-call-check = **Check!** { $name } can forge { $left ->
        [1] their last key
       *[other] a key
    } next turn.
table-call = { $player }, { $turn ->
        [0] keep your hand or mulligan.
       *[other] turn { $turn } is yours.
    }
table-waiting = Waiting for { $name }.
table-paused = This game is paused. A move resumes it.
table-shelved = This game is shelved. A move resumes it.
table-open = Open my hand
table-look = Look closer

## The panel

table-last-move = Last move
table-empty = Nothing here.
table-first-turn = First turn: play or discard just one card, then end your turn.
table-threat = ⚠️ Your opponent can afford { $left ->
        [1] **their last key**
       *[other] a key
    }: take { $amount } Æmber to stop it.
table-threat-income = ⚠️ { $cards } may give your opponent more Æmber before they forge.
table-houses-limited = A card limits your choice of house.
table-nothing-left = Nothing is left to do: end your turn.
table-with-archives = { $house } + archives
table-house-hand = { $amount } in hand
table-house-ready = { $amount } ready
table-play = Play { $card }
table-discard = Discard { $card }
table-discard-which = Discard…
table-discard-ask = Discard which card? It has no effect, and you draw back up at the end of your turn.
table-reap-rest = Reap with the rest
table-end-turn = End turn
table-undo-free = Undo
table-undo-ask = Ask to undo
table-more = More
table-back = Back
table-back-to-game = Back to my hand
table-refresh = Refresh
table-done = Done
table-keep-hand = Keep this hand
table-whole-hand = Shuffle back my whole hand
table-next-game = Next game: against { $name }
table-go-there = Go to its board
table-menu-play = Play or discard a card…
table-menu-use = Reap or use a card…
table-menu-fight = Fight…
table-menu-target = Fight which creature?
table-menu-answer = Choose…
table-menu-several = Pick up to { $most }…
table-menu-exactly = Pick { $most }…
table-menu-heap = Or all { $most } on one…
table-menu-mulligan = Shuffle back…
table-menu-previous = Earlier choices (page { $page } of { $pages })
table-menu-next = More choices (page { $page } of { $pages })

## Fights

table-fight-ask = Which creature does { $card } fight?
table-fight-defender = { $fate ->
        [destroyed] Theirs is destroyed
        [damaged] Theirs takes { $amount }
        [unwarded] Theirs loses its ward
       *[unhurt] Theirs is unhurt
    }
table-fight-attacker = { $fate ->
        [destroyed] yours is destroyed
        [damaged] yours takes { $amount }
        [unwarded] yours loses its ward
       *[unhurt] yours is unhurt
    }
table-fight-others = { $amount } more destroyed
table-fight-then = then a choice
table-fight-open = It depends on a choice that you make first

## Asking first

table-loose-playable = You can still play { $amount ->
        [one] a card
       *[other] { $amount } cards
    }.
table-loose-ready = { $amount ->
        [one] A creature is
       *[other] { $amount } creatures are
    } still ready to use.
table-loose-third-key = Your opponent can forge their last key, and win, as their turn starts.
table-end-ask = End your turn?
table-end-anyway = End turn anyway
table-keep-playing = Keep playing
table-concede = Concede
table-concede-ask = Concede this game? { $name } wins at once, and that cannot be undone.
table-concede-yes = Yes, concede
table-request-undo = { $name } asks to take back a move that touched hidden cards or chance.
table-request-fix = { $name } asks for a fix that shows or moves hidden cards.
table-request-pause = { $name } asks to pause the game.
table-request-win = { $name } is about to win, in a turn with fixes. Do the fixes stand?
table-agree = { $kind ->
        [win] Accept the win
       *[other] Agree
    }
table-refuse = { $kind ->
        [win] Reject the fixes
       *[other] Refuse
    }

## Why a command cannot be done

table-why-mulligan-first = Keep your hand or mulligan first.
table-why-mulligan-over = The time for a mulligan is over.
table-why-whole-hand = In this game a mulligan is of the whole hand, or of none. Pick one from the list.
table-why-answer-first = Answer this question first.
table-why-house-first = Choose your house first.
table-why-house-chosen = You have already chosen your house for this turn.
table-why-no-such-house = This turn you can choose { $houses }.
table-why-which = Which one: { $cards }? Pick it from the list.
table-why-not-in-hand = You have no “{ $typed }” in hand.
table-why-not-in-play = You have no “{ $typed }” in play.
table-why-no-such-enemy = There is no enemy creature “{ $typed }”.
table-why-house = { $card } belongs to { $house }, and your house this turn is { $active }.
table-why-first-turn = On the first turn of the game you play or discard only one card.
table-why-no-host = { $card } is an upgrade, and there is no creature to attach it to.
table-why-alpha = { $card } has alpha: it must be the first thing that you do this turn.
table-why-not-creature = { $card } is not a creature. Try /use.
table-why-exhausted = { $card } is exhausted. It readies at the end of your turn.
table-why-stunned = { $card } is stunned: all it can do is shake that off, with /use.
table-why-enraged = { $card } is enraged, and must fight.
table-why-no-enemy = There is no enemy creature to fight.
table-why-no-action = { $card } has no Action or Omni ability that you can use now.
table-why-taunt = { $card } cannot be attacked: its neighbor { $guard } has taunt.
table-why-out-of-reach = A card in play keeps this creature from attacking { $card }.
table-why-forbidden = { $card } cannot do that now: its text, a card in play, a lasting effect or the rule of six forbids it.

## Looking closer

table-menu-look = Look at…
table-menu-inspect = Inspect a card…
table-topic-play = Cards in play
table-topic-board = The board
table-topic-hand = Your hand
table-topic-open-hand = { $name }’s hand
table-topic-archives = Your archives
table-topic-discard = { $name }’s discard pile
table-topic-purged = Purged cards
table-topic-lasting = Lasting effects
table-topic-list = { $name }’s deck list
table-topic-log = The log
table-page = Page { $page } of { $pages }
table-previous = ◀ Previous
table-next = Next ▶
table-out-of-sight = That card is no longer where you can see it.
table-not-yours-to-see = That is not yours to see.
table-nudge = Nudge
table-pause = Ask to pause
table-resume = Resume

## Fixes and reports

table-fix = Fix
table-fix-about = Every fix is public, and your opponent can reject this turn’s fixes. One that touches hidden cards waits for their word. For other amounts, use /fix.
table-fix-resolving = To carry out
table-fix-card = Card to fix
table-fix-menu-own = Your Æmber, chains, keys, deck…
table-fix-menu-other = Your opponent’s…
table-fix-menu-card = Pick a card to change or move…
table-fix-menu-change = Do what with it?
table-fix-aember = { $change } Æmber
table-fix-chains = Chains { $change }
table-fix-keys = { $change } key
table-fix-draw = Draw { $amount }
table-fix-shuffle = Shuffle the deck
table-fix-token = Make { $amount ->
        [one] a token
       *[other] { $amount } tokens
    }
table-fix-flip = Flip it
table-fix-fulfil = Fulfill it
table-fix-damage = { $change } damage
table-fix-card-aember = { $change } Æmber on it
table-fix-power-counters = Power counters { $change }
table-fix-exhausted = { $amount ->
        [0] Ready it
       *[1] Exhaust it
    }
table-fix-stunned = { $amount ->
        [0] Remove its stun
       *[1] Stun it
    }
table-fix-warded = { $amount ->
        [0] Remove its ward
       *[1] Ward it
    }
table-fix-enraged = { $amount ->
        [0] Remove its enrage
       *[1] Enrage it
    }
table-fix-move = { $zone ->
        [discard] To the discard pile
        [hand] To its owner’s hand
        [archives] To the archives
        [deck_top] To the top of the deck
        [deck_bottom] To the bottom of the deck
        [purged] Purge it
       *[play] Put it into play
    }
table-fix-needs-card = Say which card to fix, with the card option.
table-fix-needs-zone = Say where the card goes, with the to option.
table-fix-needs-amount = Say by how much, with the amount option: 2 adds two, -1 takes one away.
table-fixed = A fix in turn { $turn }:
table-fixed-agreed = Your opponent agreed to your fix in turn { $turn }:
table-fix-ends = **This fix ends the game. Make it?**
    .winner = { $name } wins at once.
    .rated = The game counts for the ladder.
    .yes = Yes, end the game
table-reject-ask = **Reject the fixes?** All of this is taken back, and if hidden cards were seen both decks are shuffled:
table-reject-yes = Yes, reject
table-reject = Reject the fixes
table-report = Report a problem
table-report-label = What went wrong?
table-report-example = Which card, what it did, and what it should have done.
table-reported = Thank you. Report { $number } is stored for this bot’s operator, with a record of the game so far.

## The end

table-won = { $reason ->
        [keys] 🏆 **{ $winner }** forges the third key and wins!
        [concede] 🏆 { $loser } concedes: **{ $winner }** wins.
        [timeout] 🏆 { $loser } ran out of time: **{ $winner }** wins.
        [tiebreak] 🏆 Time is up: **{ $winner }** wins on the tie-breakers.
        [moderator] 🏆 A moderator ended the game: **{ $winner }** wins.
       *[other] 🏆 **{ $winner }** wins.
    }
table-void = This game is void, and counts for neither player.
table-summary = Game over, on turn { $turns }
table-final = { $keys }/{ $needed } keys · { $aember } Æmber
table-rematch-same = Rematch: same decks
table-rematch-swapped = Rematch: swap decks
table-rematch-new = Rematch: new decks
