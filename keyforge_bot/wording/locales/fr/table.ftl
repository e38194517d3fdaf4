## Cartes

table-power = puissance { $amount }
table-armor = armure { $amount }
table-armor-spent = { $amount } d’armure utilisée
table-damage = { $amount } { $amount ->
        [one] dégât
       *[other] dégâts
    }
table-aember = { $amount } { $amount ->
        [one] Aombre
       *[other] Aombres
    }
table-bonus-aember = +{ $amount } { $amount ->
        [one] Aombre
       *[other] Aombres
    }
table-power-counters = { $amount } { $amount ->
        [one] marqueur
       *[other] marqueurs
    } de puissance
table-counters = { $amount } { $amount ->
        [one] marqueur
       *[other] marqueurs
    } { $name }
table-stunned = sonnée
table-warded = protégée
table-enraged = enragée
table-exhausted = { $type ->
        [artifact] incliné
       *[creature] inclinée
    }
table-gigantic = gigantesque
table-copy-of = copie de { $card }
table-enhanced = don : { $icons }
table-under = en dessous : { $cards }
table-facedown = { $amount } { $amount ->
        [one] carte
       *[other] cartes
    } face cachée
table-artifact = Artéfact : { $card }
table-manual = carte manuelle
table-manual-text = Carte manuelle : { $text }
table-manual-no-text = Carte manuelle : le bot n’a pas son texte. Lisez votre exemplaire.
table-manual-resolve = Le bot n’automatise pas { $card }. Appliquez son texte avec Corriger.
table-printed-power = Puissance { $now }, contre { $printed } imprimée
table-printed-armor = Armure { $now }, contre { $printed } imprimée
table-sheet-state = En ce moment
table-sheet-reasons = Ce qui modifie la carte imprimée
table-sheet-upgrades = Améliorations
table-sheet-under = En dessous
table-owned-by = appartient à { $name }

## Le plateau

table-title-setup = Mains de départ · { $name } commence
table-title-turn = Tour { $turn } · { $name }
table-title-over = Partie terminée
table-game = Partie { $id }
table-you = Vous
table-score = { $name } · { $keys }/{ $needed } clés · { $aember }/{ $cost } Aombre
table-check = Check !
table-key-cost = Coût d’une clé { $amount }
table-count-hand = main { $amount }
table-count-deck = deck { $amount }
table-count-discard = défausse { $amount }
table-count-archives = archives { $amount }
table-count-purged = { $amount } { $amount ->
        [one] purgée
       *[other] purgées
    }
table-count-chains = { $amount } { $amount ->
        [one] chaîne
       *[other] chaînes
    }
table-tide-high = 🌊 marée haute
table-tide-low = marée basse
table-tide-neutral = marée neutre
table-lasting = { $text } (« vous » désigne { $name })
table-open-hand = Main · { $name }
table-deck-of = Deck · { $name }
table-recap = Ce qui s’est passé
table-so-far = Depuis le début du tour
table-more-in-log = … le début est dans le journal.
table-more-to-look-at = … la suite est sous « { table-look } » ou « { table-more } ».
table-call-start = { $first } contre { $second }.
table-call-check = **Check !** { $name } peut forger { $left ->
        [1] sa dernière clé
       *[other] une clé
    } au prochain tour.
table-call = { $player }, { $turn ->
        [0] gardez votre main ou faites un mulligan.
       *[other] à vous de jouer le tour { $turn }.
    }
table-waiting = On attend { $name }.
table-paused = Cette partie est en pause. Jouer un coup la reprend.
table-shelved = Cette partie est mise de côté. Jouer un coup la reprend.
table-open = Ouvrir ma main
table-look = Voir de près

## Le panneau

table-last-move = Dernier coup
table-empty = Rien ici.
table-first-turn = Premier tour : jouez ou défaussez une seule carte, puis finissez votre tour.
table-threat = ⚠️ Votre adversaire peut payer { $left ->
        [1] **sa dernière clé**
       *[other] une clé
    } : retirez-lui { log-aember }.
table-threat-income = ⚠️ Avant de forger, votre adversaire peut encore recevoir de l’Aombre grâce à { $cards }.
table-houses-limited = Une carte limite votre choix de maison.
table-nothing-left = Il ne reste rien à faire : finissez votre tour.
table-with-archives = { $house } + archives
table-house-hand = { $amount } en main
table-house-ready = { $amount } { $amount ->
        [one] redressée
       *[other] redressées
    }
table-play = Jouer { $card }
table-discard = Défausser { $card }
table-discard-which = Défausser…
table-discard-ask = Quelle carte défausser ? Elle n’a aucun effet, et vous complétez votre main à la fin du tour.
table-reap-rest = Tout moissonner
table-end-turn = Finir le tour
table-undo-free = Annuler le coup
table-undo-ask = Demander à annuler
table-more = Plus
table-back = Retour
table-back-to-game = Retour à ma main
table-refresh = Actualiser
table-done = Terminé
table-keep-hand = Garder cette main
table-whole-hand = Remélanger toute ma main
table-next-game = Partie suivante : contre { $name }
table-go-there = Aller à son plateau
table-menu-play = Jouer ou défausser une carte…
table-menu-use = Moissonner ou utiliser une carte…
table-menu-fight = Combattre…
table-menu-target = Combattre quelle créature ?
table-menu-answer = Choisir…
table-menu-several = Choisissez-en jusqu’à { $most }…
table-menu-exactly = Choisissez-en { $most }…
table-menu-heap = Ou les { $most } sur une seule…
table-menu-mulligan = Remélanger…
table-menu-previous = Choix précédents (page { $page } sur { $pages })
table-menu-next = Choix suivants (page { $page } sur { $pages })

## Combats

table-fight-ask = { $card } combat : contre quelle créature ?
table-fight-defender = { $fate ->
        [destroyed] Cible détruite
        [damaged] La cible subit { $amount }
        [unwarded] La cible perd sa protection
       *[unhurt] Cible indemne
    }
table-fight-attacker = { $fate ->
        [destroyed] la vôtre est détruite
        [damaged] la vôtre subit { $amount }
        [unwarded] la vôtre perd sa protection
       *[unhurt] la vôtre est indemne
    }
table-fight-others = { $amount } { $amount ->
        [one] autre détruite
       *[other] autres détruites
    }
table-fight-then = puis un choix
table-fight-open = Cela dépend d’un choix que vous ferez d’abord

## Confirmations

table-loose-playable = Vous pouvez encore jouer { $amount ->
        [one] une carte
       *[other] { $amount } cartes
    }.
table-loose-ready = Vous pouvez encore utiliser { $amount ->
        [one] une créature
       *[other] { $amount } créatures
    }.
table-loose-third-key = Votre adversaire peut forger sa dernière clé, et gagner, dès le début de son tour.
table-end-ask = Finir votre tour ?
table-end-anyway = Finir quand même
table-keep-playing = Continuer à jouer
table-concede = Abandonner
table-concede-ask = Abandonner cette partie ? { $name } gagne aussitôt, et c’est définitif.
table-concede-yes = Oui, abandonner
table-request-undo = { $name } demande à annuler un coup qui a touché à des cartes cachées ou au hasard.
table-request-fix = { $name } demande une correction qui montre ou déplace des cartes cachées.
table-request-pause = { $name } demande une pause.
table-request-win = { $name } va gagner, dans un tour avec des corrections. Les acceptez-vous ?
table-agree = { $kind ->
        [win] Accepter la victoire
       *[other] Accepter
    }
table-refuse = { $kind ->
        [win] Rejeter les corrections
       *[other] Refuser
    }

## Pourquoi une commande est refusée

table-why-mulligan-first = Gardez d’abord votre main, ou faites un mulligan.
table-why-mulligan-over = Le moment du mulligan est passé.
table-why-whole-hand = Dans cette partie, le mulligan porte sur toute la main ou sur rien. Choisissez dans la liste.
table-why-answer-first = Répondez d’abord à cette question.
table-why-house-first = Choisissez d’abord votre maison.
table-why-house-chosen = Vous avez déjà choisi votre maison pour ce tour.
table-why-no-such-house = Ce tour-ci, vous pouvez choisir { $houses }.
table-why-which = Laquelle : { $cards } ? Choisissez-la dans la liste.
table-why-not-in-hand = Vous n’avez pas « { $typed } » en main.
table-why-not-in-play = Vous n’avez pas « { $typed } » en jeu.
table-why-no-such-enemy = Il n’y a pas de créature ennemie « { $typed } ».
table-why-house = { $card } est de la maison { $house }, et votre maison ce tour-ci est { $active }.
table-why-first-turn = Au premier tour de la partie, on ne joue ou ne défausse qu’une carte.
table-why-no-host = { $card } est une amélioration, et il n’y a aucune créature à laquelle l’attacher.
table-why-alpha = { $card } a Alpha : cette carte doit être la première chose que vous faites ce tour-ci.
table-why-not-creature = { $card } n’est pas une créature. Essayez /utiliser.
table-why-exhausted = La carte { $card } est inclinée. Elle se redresse à la fin de votre tour.
table-why-stunned = La créature { $card } est sonnée : elle ne peut que reprendre ses esprits, avec /utiliser.
table-why-enraged = La créature { $card } est enragée, et doit combattre.
table-why-no-enemy = Il n’y a aucune créature ennemie à combattre.
table-why-no-action = { $card } n’a pas de capacité Action ou Omni utilisable maintenant.
table-why-taunt = Impossible d’attaquer { $card } : la créature voisine, { $guard }, a Provocation.
table-why-out-of-reach = Une carte en jeu empêche cette créature d’attaquer { $card }.
table-why-forbidden = { $card } ne peut pas faire cela maintenant : son texte, une carte en jeu, un effet persistant ou la règle des six l’interdit.

## Voir de près

table-menu-look = Regarder…
table-menu-inspect = Examiner une carte…
table-topic-play = Cartes en jeu
table-topic-board = Le plateau
table-topic-hand = Votre main
table-topic-open-hand = Main · { $name }
table-topic-archives = Vos archives
table-topic-discard = Défausse · { $name }
table-topic-purged = Cartes purgées
table-topic-lasting = Effets persistants
table-topic-list = Liste du deck · { $name }
table-topic-log = Le journal
table-page = Page { $page } sur { $pages }
table-previous = ◀ Précédente
table-next = Suivante ▶
table-out-of-sight = Vous ne pouvez plus voir cette carte.
table-not-yours-to-see = Vous ne pouvez pas voir cela.
table-nudge = Relancer
table-pause = Demander une pause
table-resume = Reprendre

## Corrections et signalements

table-fix = Corriger
table-fix-about = Chaque correction est publique, et votre adversaire peut rejeter celles de ce tour. Celles qui touchent à des cartes cachées attendent son accord. Pour d’autres quantités, utilisez /corriger.
table-fix-resolving = À appliquer
table-fix-card = Carte à corriger
table-fix-menu-own = Vos Aombres, chaînes, clés, deck…
table-fix-menu-other = Ceux de votre adversaire…
table-fix-menu-card = Choisir une carte à modifier ou déplacer…
table-fix-menu-change = Qu’en faire ?
table-fix-aember = { $change } Aombre
table-fix-chains = Chaînes { $change }
table-fix-keys = { $change } clé
table-fix-draw = Piocher { $amount }
table-fix-shuffle = Mélanger le deck
table-fix-token = Créer { $amount ->
        [one] un jeton
       *[other] { $amount } jetons
    }
table-fix-flip = La retourner
table-fix-fulfil = L’accomplir
table-fix-damage = Dégâts { $change }
table-fix-card-aember = { $change } Aombre sur elle
table-fix-power-counters = Marqueurs de puissance { $change }
table-fix-exhausted = { $amount ->
        [0] La redresser
       *[1] L’incliner
    }
table-fix-stunned = { $amount ->
        [0] Elle n’est plus sonnée
       *[1] La sonner
    }
table-fix-warded = { $amount ->
        [0] Retirer sa protection
       *[1] La protéger
    }
table-fix-enraged = { $amount ->
        [0] Elle n’est plus enragée
       *[1] L’enrager
    }
table-fix-move = { $zone ->
        [discard] Dans la défausse
        [hand] Dans la main de son propriétaire
        [archives] Dans les archives
        [deck_top] Sur le deck
        [deck_bottom] Sous le deck
        [purged] La purger
       *[play] La mettre en jeu
    }
table-fix-needs-card = Indiquez la carte à corriger, avec l’option carte.
table-fix-needs-zone = Indiquez où va la carte, avec l’option vers.
table-fix-needs-amount = Indiquez de combien, avec l’option quantité : 2 en ajoute deux, -1 en retire un.
table-fixed = Une correction au tour { $turn } :
table-fixed-agreed = Votre adversaire accepte votre correction du tour { $turn } :
table-fix-ends = **Cette correction met fin à la partie. La faire ?**
    .winner = { $name } gagne aussitôt.
    .rated = La partie compte pour le classement.
    .yes = Oui, finir la partie
table-reject-ask = **Rejeter les corrections ?** Tout ceci est annulé, et si des cartes cachées ont été vues, les deux decks sont mélangés :
table-reject-yes = Oui, rejeter
table-reject = Rejeter les corrections
table-report = Signaler un problème
table-report-label = Que s’est-il passé ?
table-report-example = Quelle carte, ce qu’elle a fait, et ce qu’elle aurait dû faire.
table-reported = Merci. Le signalement { $number } est enregistré pour la personne qui gère ce bot, avec le déroulé de la partie.

## La fin

table-won = { $reason ->
        [keys] 🏆 **{ $winner }** forge sa troisième clé et gagne !
        [concede] 🏆 { $loser } abandonne : **{ $winner }** gagne.
        [timeout] 🏆 { $loser } a dépassé le délai : **{ $winner }** gagne.
        [tiebreak] 🏆 Le temps est écoulé : **{ $winner }** gagne au départage.
        [moderator] 🏆 La modération a mis fin à la partie : **{ $winner }** gagne.
       *[other] 🏆 **{ $winner }** gagne.
    }
table-void = Cette partie est annulée, et ne compte pour personne.
table-summary = Partie terminée, au tour { $turns }
table-final = { $keys }/{ $needed } clés · { $aember } { $aember ->
        [one] Aombre
       *[other] Aombres
    }
table-rematch-same = Revanche : mêmes decks
table-rematch-swapped = Revanche : decks échangés
table-rematch-new = Revanche : nouveaux decks
