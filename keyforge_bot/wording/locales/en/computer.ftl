cmd-practice = practice
    .about = Play a game against the computer, at once
    .level = level
    .level-about = How well the computer plays. Normal by default
    .level-easy = Easy
    .level-normal = Normal
    .level-hard = Hard
    .level-master = Master
    .deck = deck
    .deck-about = One of your decks, or a Master Vault link. By default, your last or a fresh one
    .computer_deck = computer_deck
    .computer_deck-about = One of your decks, or a link, for the computer. By default, a fresh one
cmd-hint = hint
    .about = Suggest a move, and say why. Not in rated games
cmd-deck-matchup = matchup
    .about = Have the computer play two decks against each other
    .first = first
    .first-about = One of your decks, or a Master Vault link
    .second = second
    .second-about = The other deck
    .games = games
    .games-about = How many games to count. More take longer and say more

computer-name = Computer ({ $level })
computer-level =
    .greedy = greedy
    .easy = easy
    .normal = normal
    .hard = hard
    .master = master
computer-begun =
    .thread = Your game against the computer ({ $level }) has begun, in a thread of its own, or here if Discord refuses it one. `/{ cmd-hint }` suggests a move at any time.
    .channel = Your game against the computer ({ $level }) has begun. `/{ cmd-hint }` suggests a move at any time.
computer-single-games = The computer plays single games only, with no other format and no handicap. You can still give either side chains.
computer-options-only = A level, and a deck for the computer, are only for a game against the bot.
computer-manual-cards = Of a card that is not automated, the computer uses only the stats and bonus icons, never the text.

hint-button = Hint
hint-rated = There are no hints in a rated game.
hint-busy = Your last hint is still on its way.
hint-failed = No hint could be worked out just now. Your game is unchanged.
hint-follow = Do it
hint-move = 💡 **{ $move }**
hint-house = Choose { $house }
hint-answer = Answer: { $answer }
hint-picks = { $move }, choosing { $picks }
hint-why = Why: { $why }.
hint-then = Then: { $moves }
hint-many = { $count } enemy cards
hint-mulligan =
    .keep = Keep your hand
    .all = Draw a new hand
    .some = Shuffle back { $cards }
hint-reason =
    .keep = its houses are grouped well enough for a strong turn
    .redraw = a hand with more cards of one house gives stronger turns
    .plays = you can play { $amount ->
        [one] a card
       *[other] { $amount } cards
    }
    .uses = you can use { $amount ->
        [one] a card
       *[other] { $amount } cards
    } already in play
    .forge = it forges a key
    .removes = it rids you of { $cards }
    .steal = it steals { $amount } Æmber
    .capture = it captures { $amount } Æmber
    .lose = it costs your opponent { $amount } Æmber
    .gain = it gains { $amount } Æmber
    .draw = it draws { $amount ->
        [one] a card
       *[other] { $amount } cards
    }
    .weakens = it weakens { $cards }
    .creature = it gives you one more creature for later turns
    .artifact = it puts an artifact to work for later turns
    .upgrade = its effect stays on the creature
    .discard = it makes room to draw another card
    .unstun = the creature can be used again on a later turn
    .prepares = it prepares the moves that follow
    .best = it leaves you best placed for the turns to come
    .nothing = nothing that is left to do would help
    .long-shot = it is your best chance of finding a card that saves the game
    .lost = no other move does better
hint-aim =
    .long-shot = As things stand, your opponent forges their last key next turn.
    .win = This turn wins the game.
    .stop = This turn stops your opponent from forging.
    .stop-last = This turn stops your opponent’s third key.
    .check = You end the turn with enough Æmber for a key.
    .last-check = You end the turn with enough Æmber for your third key.
    .lost = No way was found to stop your opponent’s third key.

matchup-title = Matchup
matchup-decks = { $first } against { $second }
matchup-playing = Playing
matchup-queued = Waiting for { $ahead ->
    [one] another matchup
   *[other] { $ahead } other matchups
} to end. This message will follow the games.
matchup-so-far = Games played: { $played } of { $wanted }. Score: { $a }–{ $b }.
matchup-rate = { $deck } won { $wins } of { $games ->
    [one] 1 game
   *[other] { $games } games
} against { $other }: { $rate }% (95% interval: { $low }% to { $high }%).
matchup-close = That is too close to say which deck is better.
matchup-chains =
    .none = No chains seem needed to even the match.
    .some = About { $chains ->
        [one] 1 chain
       *[other] { $chains } chains
    } on { $deck } would even the match.
    .most = It would take all { $chains } chains on { $deck } to even the match, and they may not be enough.
matchup-cut-short = Time ran out before all { $wanted } games were played.
matchup-unfinished = { $count ->
    [one] One game did not end, and is
   *[other] { $count } games did not end, and are
} left out.
matchup-caveat = This is the computer’s play ({ $level }) on both sides. People play differently, above all with decks that rely on combinations.
matchup-note = { $deck }: { $note }
matchup-one-at-a-time = Your last matchup has not ended yet. Ask for the next when it has.
matchup-queue-full = The queue of matchups is full. Try again in a few minutes.
matchup-failed = No game between these decks could be played to its end.
matchup-interrupted = The bot is restarting, so the matchup was stopped. Ask again in a minute.
matchup-which-deck = Say which one deck you mean, out of { $count }: add its number or its name, as in { $file }#1.
