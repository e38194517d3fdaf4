cmd-practice = entraînement
    .about = Jouer tout de suite une partie contre l’ordinateur
    .level = niveau
    .level-about = La force de l’ordinateur. Normal par défaut
    .level-easy = Facile
    .level-normal = Normal
    .level-hard = Difficile
    .level-master = Maître
    .deck = deck
    .deck-about = Un de vos decks ou un lien Master Vault. Par défaut, le dernier joué ou un nouveau
    .computer_deck = deck_ordinateur
    .computer_deck-about = Un de vos decks ou un lien, pour l’ordinateur. Par défaut, un nouveau deck
cmd-hint = conseil
    .about = Suggérer un coup et dire pourquoi. Sauf en partie classée
cmd-deck-matchup = duel
    .about = Faire jouer deux decks l’un contre l’autre par l’ordinateur
    .first = premier
    .first-about = Un de vos decks ou un lien Master Vault
    .second = second
    .second-about = L’autre deck
    .games = parties
    .games-about = Le nombre de parties à compter. Plus il y en a, plus c’est long et précis

computer-name = Ordinateur ({ $level })
computer-level =
    .greedy = glouton
    .easy = facile
    .normal = normal
    .hard = difficile
    .master = maître
computer-begun =
    .thread = Votre partie contre l’ordinateur ({ $level }) a commencé, dans son propre fil, ou ici si Discord en refuse un. `/{ cmd-hint }` vous suggère un coup à tout moment.
    .channel = Votre partie contre l’ordinateur ({ $level }) a commencé. `/{ cmd-hint }` vous suggère un coup à tout moment.
computer-single-games = L’ordinateur ne joue que des parties simples, sans autre format ni handicap. Vous pouvez tout de même donner des chaînes à chaque camp.
computer-options-only = Le niveau et le deck de l’ordinateur ne servent que dans une partie contre le bot.
computer-manual-cards = D’une carte non automatisée, l’ordinateur n’utilise que les valeurs et les icônes bonus, jamais le texte.

hint-button = Conseil
hint-rated = Il n’y a pas de conseils en partie classée.
hint-busy = Votre dernier conseil est encore en préparation.
hint-failed = Impossible de trouver un conseil pour l’instant. Votre partie n’a pas changé.
hint-follow = Jouer ce coup
hint-move = 💡 **{ $move }**
hint-house = Choisir { $house }
hint-answer = Répondre : { $answer }
hint-picks = { $move }, en choisissant { $picks }
hint-why = Pourquoi : { $why }.
hint-then = Ensuite : { $moves }
hint-many = { $count } cartes ennemies
hint-mulligan =
    .keep = Garder votre main
    .all = Piocher une nouvelle main
    .some = Remélanger { $cards }
hint-reason =
    .keep = ses maisons sont assez groupées pour un bon tour
    .redraw = une main qui a plus de cartes d’une même maison donne de meilleurs tours
    .plays = vous pouvez jouer { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    }
    .uses = vous pouvez utiliser { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    } déjà en jeu
    .forge = vous forgez une clé
    .removes = vous éliminez { $cards }
    .steal = vous volez { $amount } { $amount ->
        [one] Aombre
       *[other] Aombres
    }
    .capture = vous capturez { $amount } { $amount ->
        [one] Aombre
       *[other] Aombres
    }
    .lose = votre adversaire perd { $amount } { $amount ->
        [one] Aombre
       *[other] Aombres
    }
    .gain = vous gagnez { $amount } { $amount ->
        [one] Aombre
       *[other] Aombres
    }
    .draw = vous piochez { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    }
    .weakens = vous affaiblissez { $cards }
    .creature = vous aurez une créature de plus aux prochains tours
    .artifact = cet artéfact servira aux prochains tours
    .upgrade = son effet reste sur la créature
    .discard = vous faites de la place pour piocher une autre carte
    .unstun = la créature pourra resservir à un prochain tour
    .prepares = ce coup prépare les suivants
    .best = c’est ce qui vous place le mieux pour les tours à venir
    .nothing = rien de ce qui reste à faire ne vous aiderait
    .long-shot = c’est votre meilleure chance de trouver une carte qui sauve la partie
    .lost = aucun autre coup ne fait mieux
hint-aim =
    .long-shot = En l’état, votre adversaire forge sa dernière clé au prochain tour.
    .win = Ce tour gagne la partie.
    .stop = Ce tour empêche votre adversaire de forger.
    .stop-last = Ce tour empêche votre adversaire de forger sa troisième clé.
    .check = Vous finissez le tour avec assez d’Aombres pour une clé.
    .last-check = Vous finissez le tour avec assez d’Aombres pour votre troisième clé.
    .lost = Aucun moyen n’a été trouvé d’empêcher la troisième clé de votre adversaire.

matchup-title = Duel de decks
matchup-decks = { $first } contre { $second }
matchup-playing = Parties
matchup-queued = En attente de la fin { $ahead ->
    [one] d’un autre duel
   *[other] de { $ahead } autres duels
}. Ce message suivra les parties.
matchup-so-far = Parties jouées : { $played } sur { $wanted }. Score : { $a }–{ $b }.
matchup-rate = { $deck } a gagné { $wins ->
    [one] { $wins } partie
   *[other] { $wins } parties
} sur { $games } contre { $other } : { $rate } % (intervalle à 95 % : de { $low } % à { $high } %).
matchup-close = L’écart est trop faible pour dire quel deck est le meilleur.
matchup-chains =
    .none = Aucune chaîne ne semble nécessaire pour équilibrer le duel.
    .some = Pour équilibrer le duel, il faudrait environ { $chains ->
        [one] 1 chaîne
       *[other] { $chains } chaînes
    } sur { $deck }.
    .most = Pour équilibrer le duel, il faudrait les { $chains } chaînes sur { $deck }, et elles ne suffiraient peut-être pas.
matchup-cut-short = Le temps a manqué pour jouer les { $wanted } parties.
matchup-unfinished = { $count ->
    [one] Une partie ne s’est pas terminée et n’est pas comptée
   *[other] { $count } parties ne se sont pas terminées et ne sont pas comptées
}.
matchup-caveat = C’est l’ordinateur ({ $level }) qui joue les deux camps. Des humains joueraient autrement, surtout avec des decks qui reposent sur des combinaisons.
matchup-note = { $deck } : { $note }
matchup-one-at-a-time = Votre dernier duel n’est pas terminé. Demandez le suivant quand il le sera.
matchup-queue-full = La file des duels est pleine. Réessayez dans quelques minutes.
matchup-failed = Aucune partie entre ces decks n’a pu être menée à son terme.
matchup-interrupted = Le bot redémarre, et le duel a été interrompu. Redemandez-le dans une minute.
matchup-which-deck = Précisez un seul deck parmi { $count } : ajoutez son numéro ou son nom, comme dans { $file }#1.
