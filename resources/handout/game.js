// A game as a walk through the program's table. It knows no rule.
/* exported Game */

/**
 * @typedef {object} Option
 * @property {number} move
 * @property {number} position Where it leads.
 */

class Game {
    /**
     * @param {GameTable} table
     * @param {number[]} played For each move so far, which of its position's options it was.
     */
    constructor(table, played) {
        this.table = table;
        this.played = played;
    }

    /** @param {number} count How many moves to look after. */
    positionAfter(count = this.played.length) {
        const {positions, start} = this.table;
        const record = this.played.slice(0, count)
            .reduce((from, option) => positions[from[5 + 2 * option]], positions[start]);
        /** @type {Option[]} */
        const options = [];
        for (let index = 4; index < record.length; index += 2)
            options.push({move: record[index], position: record[index + 1]});
        const [shapes, description, piles = [], scores = [], prompt = ''] = this.table.pictures[record[0]] || [[], null];
        const [, actor, winner, isOver] = record;
        return {actor, winner, isOver: isOver === 1, options, shapes, description, piles, scores, prompt};
    }

    /** @param {number} index */
    moveAt(index) {
        const {actor, options} = this.positionAfter(index);
        const [text, ways, trace = []] = this.table.moves[options[this.played[index]].move];
        return {actor, text, ways, trace};
    }

    /** Whether a move that throws the win away is refuted at once. */
    refutes() {
        return this.table.extent === 'winning-lines' || this.table.extent === 'first-move';
    }

    /** The index of the move that is being refuted, or −1. */
    slip() {
        const {pupil} = this.table;
        return !this.refutes() ? -1 : this.played.findIndex((_, index) =>
            this.positionAfter(index).actor === pupil && this.positionAfter(index + 1).winner !== pupil);
    }

    /** The index of an option that keeps the win, or −1. */
    winningOption() {
        const {actor, options} = this.positionAfter();
        return options.findIndex(option => this.table.positions[option.position][2] === actor);
    }

    /** Only a whole table holds the mistakes of the computer's level. In the others they are already made. */
    computersOption() {
        const {options} = this.positionAfter();
        return Math.random() < this.table.mistakeRate ? Math.floor(Math.random() * options.length) : 0;
    }

    /**
     * The ways to make a move that begin with, or hold, those spots.
     * @param {number[]} picks
     */
    waysWith(picks) {
        return this.positionAfter().options
            .flatMap(({move}, option) => this.table.moves[move][1].map((spots, rank) => ({option, spots, rank})))
            .filter(({spots}) =>
                picks.every((pick, index) => (this.table.isOrdered ? spots[index] === pick : spots.includes(pick))));
    }

    /**
     * The index of the option that takes those amounts from the piles, or −1.
     * @param {bigint[]} amounts
     */
    optionTaking(amounts) {
        const {piles, options} = this.positionAfter();
        const left = piles.map((pile, index) => BigInt(pile) - amounts[index]).join();
        return options.findIndex(({position}) =>
            String(this.table.pictures[this.table.positions[position][0]][2]) === left);
    }
}
