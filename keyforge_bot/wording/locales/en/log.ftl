## Joining clauses

log-clause = { $subject } { $does }
log-caused = { $cause }: { $effects }.
log-which = { $move }, which { $does }
log-separator = ;{ " " }
log-bonus = { $does } (+{ $amount } Æmber)
log-enhanced = { $does } ({ $amount ->
        [0] { "" }
       *[other] +{ $amount } Æmber,{ " " }
    }{ table-enhanced })
log-hidden = { $count ->
        [one] a card
       *[other] { $count } cards
    }
log-aember = { $amount } Æmber
log-key = { $value ->
        [red] the red key
        [blue] the blue key
        [yellow] the yellow key
       *[other] a key
    }

## Whole sentences

log-turn = Turn { $amount }: { $player }.
log-manual = { $card } is not automated: apply its text with /fix.
log-check = Check! { $player } can afford a key.
log-win = { $value ->
        [keys] { $player } wins with three keys!
        [concede] { $player } wins by concession.
        [timeout] { $player } wins on time.
        [tiebreak] { $player } wins on tie-breakers.
       *[other] { $player } wins.
    }
log-fix = Fix: { $change }.
log-fix-aember = { $change } Æmber for { $player }
log-fix-chains = chains { $change } for { $player }
log-fix-keys = keys { $change } for { $player }
log-fix-damage = { $change } damage on { $card }
log-fix-card-aember = { $change } Æmber on { $card }
log-fix-power-counters = power counters { $change } on { $card }
log-fix-exhausted = { $card } { $amount ->
        [0] readies
       *[other] is exhausted
    }
log-fix-stunned = { $card } is { $amount ->
        [0] no longer stunned
       *[other] stunned
    }
log-fix-warded = { $card } { $amount ->
        [0] loses its ward
       *[other] is warded
    }
log-fix-enraged = { $card } is { $amount ->
        [0] no longer enraged
       *[other] enraged
    }
log-fix-move = { $card } is moved
log-fix-token = { $amount ->
        [one] a token
       *[other] { $amount } tokens
    } for { $player }
log-fix-flip = { $card } is flipped
log-fix-fulfil = { $card } is to be fulfilled
log-fix-draw = { $amount } to draw for { $player }
log-fix-shuffle = a shuffle for { $player }

## What a player does

log-first-player = goes first
log-mulligan = { $amount ->
        [0] keeps their hand
        [one] mulligans a card
       *[other] mulligans { $amount } cards
    }
log-forge = forges { log-key } for { log-aember }
log-unforge = loses { log-key }
log-skip-forge = skips forging
log-house = chooses { $value }
log-house-none = can choose no house
log-take-archives = takes { $amount ->
        [one] a card
       *[other] { $amount } cards
    } from the archives
log-play = plays { $cards }
log-play-upgrade = plays { $cards } on { $other }
log-discard = discards { $cards }{ $value ->
        [deck] { " " }from the deck
        [archives] { " " }from the archives
       *[other] { "" }
    }
log-action = uses { $cards }
log-draw = draws { $cards }
log-shuffle = shuffles their deck
log-reshuffle = shuffles their discard pile into a new deck
log-reveal = reveals { $cards }
log-reveal-privately = looks at { $cards } in { $whose ->
        [own] their
       *[other] { $player }’s
    } { $value ->
        [deck] deck
        [archives] archives
        [hand] hand
       *[other] facedown cards
    }
log-move-hand = takes { $cards } into hand
log-move-deck = puts { $cards } into their deck
log-move-deck-top = puts { $cards } on top of their deck
log-move-deck-bottom = puts { $cards } under their deck
log-move-archives = archives { $cards }
log-move-purged = { $count ->
        [one] is
       *[other] are
    } purged
log-move-discard = puts { $cards } in their discard pile
log-move-under = puts { $cards } under { $other }
log-move-under-prophecy = puts { $cards } under it
log-gain = gains { log-aember }
log-lose = loses { log-aember }
log-steal = steals { log-aember }
log-pay = pays their opponent { log-aember }
log-release = gets the { log-aember } on { $cards }
log-chains = gains { $amount ->
        [one] a chain
       *[other] { $amount } chains
    }
log-chains-lost = sheds { $amount ->
        [one] a chain
       *[other] { $amount } chains
    }
log-control = takes control of { $cards }
log-tide = raises the tide
log-tide-reset = the tide returns to neutral
log-choice = chooses { $value }
log-lasting = starts a lasting effect
log-end-turn = ends the turn

## What cards do. A card's name has no known gender, so French keeps to forms that need none.

log-enter = { $count ->
        [one] enters
       *[other] enter
    } play
log-reap = { $count ->
        [one] reaps
       *[other] reap
    }
log-fight = fights { $other }
log-elude = is elusive and dodges
log-capture = { $count ->
        [one] captures
       *[other] each capture
    } { log-aember }
log-place-aember = { $count ->
        [one] gets
       *[other] each get
    } { log-aember }
log-remove-aember = { $count ->
        [one] loses
       *[other] each lose
    } { log-aember }
log-spend-aember = { $count ->
        [one] gives
       *[other] each give
    } { log-aember } for a key
log-damage = { $count ->
        [one] takes
       *[other] take
    } { $amount } damage
log-armor = { $count ->
        [one] blocks
       *[other] block
    } { $amount } with armor
log-heal = { $count ->
        [one] heals
       *[other] heal
    } { $amount }
log-destroy = { $count ->
        [one] is
       *[other] are
    } destroyed
log-destroy-thing = { $count ->
        [one] is
       *[other] are
    } destroyed
log-status-ready = { $count ->
        [one] readies
       *[other] ready
    }
log-status-exhaust = { $count ->
        [one] is
       *[other] are
    } exhausted
log-status-stun = { $count ->
        [one] is
       *[other] are
    } stunned
log-status-unstun = { $count ->
        [one] is
       *[other] are
    } no longer stunned
log-status-ward = { $count ->
        [one] is
       *[other] are
    } warded
log-status-unward = { $count ->
        [one] loses its ward
       *[other] lose their wards
    }
log-status-enrage = { $count ->
        [one] is
       *[other] are
    } enraged
log-status-calm = { $count ->
        [one] is
       *[other] are
    } no longer enraged
log-counters = { $count ->
        [one] gets
       *[other] get
    } { $amount } { $value } { $amount ->
        [one] counter
       *[other] counters
    }
log-counters-lost = { $count ->
        [one] loses
       *[other] lose
    } { $amount } { $value } { $amount ->
        [one] counter
       *[other] counters
    }
log-reposition = { $count ->
        [one] changes
       *[other] change
    } place
log-attach = { $count ->
        [one] attaches
       *[other] attach
    } to { $other }
log-status-spare = { $count ->
        [one] is
       *[other] are
    } saved

## Tokens, prophecies, turns and replacements

log-enter-token = { $count ->
        [one] enters play as a token
       *[other] enter play as tokens
    }
log-prophecy = activates { $cards }
log-prophecy-flip = turns a prophecy over to { $cards }
log-fulfil = is fulfilled, revealing { $cards }
log-flip = { $count ->
        [one] is flipped faceup and becomes
       *[other] are flipped faceup and become
    } { $other }
log-flip-down = { $count ->
        [one] is flipped facedown and becomes
       *[other] are flipped facedown and become
    } { $other }
log-extra-turn = will take another turn
log-cut-short = ends the turn early
log-replaced = { $value ->
        [taken] has the common supply pay instead
        [stolen] replaces the theft
        [gained] replaces the gain
        [added] intercepts the Æmber
        [forged] replaces the forging
        [hit] replaces the damage
        [damaged] replaces the damage
        [died] replaces the destruction
        [icon] replaces a bonus icon
        [drew] replaces the draw
        [moved] changes where a card goes
       *[other] changes what happens
    }
log-quoted = “{ $text }”
log-damage-from = { $does } from { $how ->
        [assault] { $card }’s assault
        [splash] { $card }’s splash
        [icon] { $amount ->
            [one] a bonus icon
           *[other] bonus icons
        }
       *[other] { $card }
    }
