// A game on a step's board: the pupil's taps, the computer's turns, and the verdict.
/* exported Play */

class Play {
    /**
     * @param {Step} step
     * @param {GameTable} table
     */
    constructor(step, table) {
        this.step = step;
        this.table = table;
        this.game = new Game(table, step.work.moves || (step.work.moves = []));
        this.isTask = step.data.task === 'winning-move' || step.data.task === 'win-game';
        /** @type {number[]} The spots of the move that is being put together. */
        this.picks = [];
        this.timer = 0;
        this.showsExplained = false;
        this.pieces = find(step.section, '.pieces');
        this.firstPieces = this.pieces.innerHTML;
        this.firstDescription = step.picture('board').getAttribute('aria-label') || '';
        this.spots = new Spots(step.picture('board'), (spot, isFiddly) => this.pick(spot, isFiddly), spot =>
            (spot < 0 ? table.showsTargets : !this.picks.includes(spot) && !this.wayOf([spot])));

        const panel = this.isTask || step.data.task === 'none' ? step.controls : step.gameControls;
        this.status = addElement(panel, 'p', {className: 'status'});
        this.remark = addElement(panel, 'p', {className: 'note'});
        for (const spoken of [this.status, this.remark])
            spoken.setAttribute('role', 'status');
        const labels = table.pileNames.map(name => say('takeFrom', name));
        this.entry = addForm(panel, labels, say('move'), () => this.finishMove());
        this.retry = addButton(step.actions, say('tryAgain'), () => this.goBackTo(Math.max(this.game.slip(), 0)), 'primary');
        step.actions.prepend(this.retry);
        this.undo = addButton(this.entry.row, say('undo'), () => this.goBackTo(this.lastPersonsTurn()));
        this.restart = addButton(this.entry.row, say('newGame'), () => this.goBackTo(0));
        this.opponent = addButton(this.entry.row, '', () => {
            step.work.facesComputer = !this.facesComputer();
            this.goBackTo(0);
        });
        this.opponent.hidden = this.isTask || table.extent !== 'whole';
        step.answerers.push(() => this.showAnswer());
        this.follow();
    }

    facesComputer() {
        const chosen = this.step.work.facesComputer;
        return chosen === undefined ? this.table.facesComputer : chosen;
    }

    /** @param {number} side */
    isComputer(side) {
        return this.facesComputer() && side !== this.table.pupil;
    }

    isPersonsTurn() {
        const {actor, options} = this.game.positionAfter();
        return options.length > 0 && !this.isComputer(actor) && this.game.slip() < 0;
    }

    /** The index of the last move that a person made, or −1. */
    lastPersonsTurn() {
        let index = this.game.played.length - 1;
        while (index >= 0 && this.isComputer(this.game.positionAfter(index).actor))
            --index;
        return index;
    }

    /** @param {number[]} picks */
    wayOf(picks) {
        return this.game.waysWith(picks).find(({spots}) => spots.length === picks.length);
    }

    /**
     * Plays the move as soon as nothing could be added to it.
     * @param {number} spot
     * @param {boolean} isFiddly
     */
    pick(spot, isFiddly) {
        if (!this.isPersonsTurn())
            return;
        const added = [...this.picks, spot];
        const earlier = this.picks.indexOf(spot);
        // A tap that cannot go on with the move takes that pick back, or begins another move.
        if ((earlier < 0 || this.table.isOrdered) && this.game.waysWith(added).length > 0)
            this.picks = added;
        else if (earlier >= 0)
            this.picks = this.picks.filter((_, index) => (this.table.isOrdered ? index < earlier : index !== earlier));
        else
            this.picks = this.game.waysWith([spot]).length > 0 ? [spot] : [];
        const ways = this.game.waysWith(this.picks);
        if (this.picks.includes(spot) && !isFiddly && ways.every(({spots}) => spots.length === this.picks.length))
            return this.play(ways[0].option);
        this.showChoices();
        if (spot < 0)
            this.remark.textContent = `${say('noSuchMove')} ${this.table.howToMove}`;
    }

    /** With the typed amounts, or else with the picks. */
    finishMove() {
        const {fields} = this.entry;
        const amounts = fields.map(field => wholeNumber(field.value.trim() || '0'));
        const way = this.wayOf(this.picks);
        let option = way ? way.option : -1;
        if (this.picks.length === 0 && fields.some(field => field.value.trim()))
            option = amounts.includes(null) ? -1 : this.game.optionTaking(/** @type {bigint[]} */ (amounts));
        if (option < 0)
            this.remark.textContent = `${say('noSuchMove')} ${this.table.howToMove}`;
        else if (this.isPersonsTurn())
            this.play(option);
    }

    /** @param {number} option */
    play(option) {
        this.game.played.push(option);
        this.follow();
    }

    /** @param {number} count */
    goBackTo(count) {
        this.game.played.length = count;
        this.follow();
    }

    /** After any change of position. */
    follow(showsExplained = false) {
        const {options} = this.game.positionAfter();
        this.picks = [];
        this.showsExplained = showsExplained;
        this.entry.fields.forEach(field => (field.value = ''));
        clearTimeout(this.timer);
        if (options.length > 0 && !this.isPersonsTurn())
            this.timer = setTimeout(() => this.play(this.game.computersOption()), 600);
        this.showPieces();
        this.showChoices();
        this.retry.hidden = true;
        this.step.answerButton.disabled = this.isTask && options.length > 0 && !this.isPersonsTurn();
        if (this.isTask)
            this.judge();
        this.step.save();
    }

    judge() {
        const {game, step} = this;
        const {winner, isOver, options} = game.positionAfter();
        const slip = game.slip();
        step.work.hasSlipped = step.work.hasSlipped || slip >= 0; // Before a reload could undo it.
        step.tell('');
        if (!step.data.answer)
            step.answer.textContent = '';
        if (options.length > 0 || game.played.length === 0)
            return;
        const isWon = slip < 0 && (winner === 0 || winner === 1) && !this.isComputer(winner);
        const last = game.played.length - 1;
        this.retry.hidden = isWon;
        if (isWon)
            step.judge(true, say(step.data.task === 'win-game' ? 'wellPlayed' : 'moveWins'));
        else if (slip < 0)
            step.judge(false, say('notThisTime'));
        else if (game.positionAfter(0).winner !== this.table.pupil)
            step.judge(false, say('noWinningMove'));
        else
            step.judge(false, slip === last ? say('endsLost') : say(isOver && winner < 2 ? 'beaten' : 'refuted', game.moveAt(last).text));
    }

    showAnswer() {
        const {game, step} = this;
        if (!this.isTask && !step.data.explained)
            return '';
        const goesOn = this.isTask && !step.data.explained && this.isPersonsTurn() && game.winningOption() >= 0;
        if (!goesOn)
            game.played.length = step.data.explained ? 0 : Math.max(game.slip(), 0);
        this.follow(true);
        if (!this.isTask || !this.isPersonsTurn())
            return '';
        const option = game.positionAfter().options[game.winningOption()];
        if (!option)
            return say('noWinningMove');
        const [text, ways] = this.table.moves[option.move];
        this.spots.outline(ways.flat(), 'hint');
        return step.data.answer && game.played.length === 0 ? '' : say('winningMove', text);
    }

    /** A shape that is gone from one place and new in another slides there. */
    showPieces() {
        const {game, pieces} = this;
        const {shapes, description} = game.positionAfter();
        const moves = game.played.map((_, index) => game.moveAt(index));
        const placesNow = () => [...pieces.children].map(use => ({
            use,
            shape: use.getAttribute('href'),
            x: Number(use.getAttribute('x')),
            y: Number(use.getAttribute('y')),
        }));
        const before = placesNow();
        const explained = this.showsExplained && moves.length === 0 && this.step.data.explained;
        pieces.innerHTML = explained || (moves.length > 0 && description !== null) ? '' : this.firstPieces;
        placeShapes(pieces, explained || (moves.length > 0 ? [...shapes, ...moves.flatMap(move => move.trace)] : []));
        const after = placesNow();

        /** @type {(places: typeof before, others: typeof before) => typeof before} */
        const without = (places, others) => {
            const keys = new Set(others.map(({shape, x, y}) => `${shape} ${x} ${y}`));
            return places.filter(({shape, x, y}) => !keys.has(`${shape} ${x} ${y}`));
        };
        const gone = matchMedia('(prefers-reduced-motion: reduce)').matches ? [] : without(before, after);
        for (const {use, shape, x, y} of without(after, before)) {
            const [from, rival] = gone.filter(place => place.shape === shape);
            if (from && !rival)
                use.animate({transform: [`translate(${from.x - x}px, ${from.y - y}px)`, 'none']}, 220);
        }
        const texts = description !== null ? [description] : [this.firstDescription, ...moves.map(move => move.text)];
        this.step.picture('board').setAttribute('aria-label', moves.length > 0 ? texts.join('; ') : this.firstDescription);
    }

    /** All that depends on the picks. */
    showChoices() {
        const {game, picks, spots, table} = this;
        const isOpen = this.isPersonsTurn();
        /** @param {number[]} picked */
        const spotsAfter = picked => game.waysWith(picked).flatMap(way =>
            (table.isOrdered ? way.spots.slice(picked.length, picked.length + 1) : way.spots));
        spots.show(isOpen ? [...spotsAfter([]), ...spotsAfter(picks), ...picks] : []);
        spots.signs.textContent = '';
        const lastMoves = [...game.played.keys()].slice(-2).map(index => game.moveAt(index));
        for (const {ways, actor} of lastMoves.filter(move => move.trace.length === 0))
            spots.outline(ways.flat(), `side-${actor}`);
        spots.outline(picks, 'picked');
        const firstWays = game.waysWith([]).filter(way => table.showsTargets && way.rank === 0);
        const dots = picks.length > 0 ? spotsAfter(picks) : firstWays.flatMap(way => way.spots);
        const radius = Math.min(6, 120 / spots.shown.size + 2);
        for (const spot of new Set(isOpen ? dots.filter(dot => !picks.includes(dot)) : []))
            addShape(spots.signs, 'circle', {class: 'dot', cx: centreOf(spot).x, cy: centreOf(spot).y, r: radius});

        const way = isOpen ? this.wayOf(picks) : undefined;
        this.entry.button.hidden = !way && table.pileNames.length === 0;
        this.entry.button.disabled = !isOpen;
        this.undo.hidden = this.restart.hidden = this.isTask || this.lastPersonsTurn() < 0;
        this.opponent.textContent = say(this.facesComputer() ? 'playNeighbour' : 'playComputer');
        this.status.textContent = this.headline();
        this.remark.textContent = way && picks.length > 0 ? table.moves[game.positionAfter().options[way.option].move][0]
            : this.commentary();
    }

    /** @param {number} side */
    nameOf(side) {
        return this.facesComputer() ? say(this.isComputer(side) ? 'computer' : 'you') : this.table.names[side];
    }

    /** @param {number} side */
    isYou(side) {
        return this.facesComputer() && side === this.table.pupil;
    }

    headline() {
        const {actor, winner, isOver, options, scores} = this.game.positionAfter();
        const totals = scores.map((score, side) => `${this.nameOf(side)}: ${score}`);
        let turn = this.isYou(actor) ? say(this.table.hasRoles ? 'yourMoveAs' : 'yourMove', this.table.names[actor])
            : say('toMove', this.nameOf(actor));
        if (isOver)
            turn = winner > 1 ? say('draw') : this.isYou(winner) ? say('youWin') : say('wins', this.nameOf(winner));
        return [isOver || options.length > 0 ? turn : '', ...totals].filter(Boolean).join(' · ');
    }

    commentary() {
        const {played} = this.game;
        const {winner, options, prompt} = this.game.positionAfter();
        if (options.length === 0)
            return '';
        const last = played.length > 0 ? say('lastMove', this.game.moveAt(played.length - 1).text) : '';
        const tells = this.table.tellsWinner && (winner === 0 || winner === 1);
        const verdict = !tells ? '' : this.isYou(winner) ? say('youCanWin') : say('canWin', this.nameOf(winner));
        const advice = prompt || (this.lastPersonsTurn() < 0 ? this.table.howToMove : '');
        return [last, verdict, this.isPersonsTurn() ? advice : ''].filter(Boolean).join(' ');
    }
}
