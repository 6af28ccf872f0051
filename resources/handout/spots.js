// The places to tap on a board, by finger, mouse, keyboard or screen reader, and the signs drawn over them.
/* exported Spots */

/** @param {number} spot */
function centreOf(spot) {
    return {x: page.spots[spot][1], y: page.spots[spot][2]};
}

class Spots {
    /**
     * @param {SVGSVGElement} board
     * @param {(spot: number, isFiddly: boolean) => void} onPick Gets −1 for a tap beside them all. A spot is
     *     fiddly if a finger may well have meant its neighbour.
     * @param {(spot: number) => boolean} [startsDrag] Gets −1 for a piece.
     */
    constructor(board, onPick, startsDrag) {
        this.board = board;
        this.onPick = onPick;
        this.signs = addShape(board, 'g', {'class': 'signs', 'aria-hidden': 'true'});
        this.layer = addShape(board, 'g', {});
        /** @type {Map<number, SVGElement>} */
        this.shown = new Map();
        this.cursor = -1;
        board.setAttribute('role', 'group');
        board.setAttribute('tabindex', '-1');
        board.classList.toggle('dragged', startsDrag !== undefined);
        board.addEventListener('keydown', event => this.followKey(event));
        this.followPointer(startsDrag);
    }

    /** @param {number[]} spots */
    show(spots) {
        const hasFocus = this.board.contains(document.activeElement);
        if (hasFocus) // The focus would be lost with its spot.
            this.board.focus({preventScroll: true});
        this.layer.textContent = '';
        this.shown.clear();
        for (const spot of new Set(spots)) {
            const element = this.addOutline(this.layer, spot, page.spots[spot][3], 'spot');
            element.setAttribute('role', 'button');
            element.setAttribute('tabindex', '-1');
            element.dataset.spot = String(spot);
            this.shown.set(spot, element);
            this.describe(spot, '');
        }
        const from = this.cursor < 0 ? {x: 0, y: 0} : centreOf(this.cursor);
        this.moveCursor(this.nearest(({x, y}) => Math.hypot(x - from.x, y - from.y)), hasFocus);
    }

    /**
     * @param {number} spot
     * @param {string} state For a screen reader.
     */
    describe(spot, state) {
        const element = this.shown.get(spot);
        if (element)
            element.setAttribute('aria-label', `${page.spots[spot][0]} ${state}`.trim());
    }

    /**
     * @param {number[]} spots
     * @param {string} style
     */
    outline(spots, style) {
        for (const spot of spots)
            this.addOutline(this.signs, spot, page.spots[spot][4], style);
    }

    /**
     * @param {Element} parent
     * @param {number} spot
     * @param {number} outline
     * @param {string} style
     */
    addOutline(parent, spot, outline, style) {
        const {x, y} = centreOf(spot);
        return addShape(parent, 'path', {class: style, d: page.outlines[outline][0], transform: `translate(${x} ${y})`});
    }

    /**
     * @param {(centre: {x: number, y: number}) => number} distanceTo Infinite for one that does not count.
     * @param {Iterable<number>} spots
     */
    nearest(distanceTo, spots = this.shown.keys()) {
        let best = {spot: -1, distance: Infinity};
        for (const spot of spots) {
            const distance = distanceTo(centreOf(spot));
            if (distance < best.distance)
                best = {spot, distance};
        }
        return best.spot;
    }

    /**
     * Tab stops at one spot only, and the arrow keys lead to the others.
     * @param {number} spot
     * @param {boolean} takesFocus
     */
    moveCursor(spot, takesFocus) {
        const [before, element] = [this.shown.get(this.cursor), this.shown.get(spot)];
        if (!element)
            return;
        if (before)
            before.setAttribute('tabindex', '-1');
        element.setAttribute('tabindex', '0');
        this.cursor = spot;
        if (takesFocus)
            element.focus({preventScroll: true});
    }

    /** @param {KeyboardEvent} event */
    followKey(event) {
        const direction = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'].indexOf(event.key);
        if (!this.shown.has(this.cursor) || (direction < 0 && event.key !== 'Enter' && event.key !== ' '))
            return;
        event.preventDefault();
        if (direction < 0) {
            this.onPick(this.cursor, false);
            return;
        }
        const [right, down] = [[1, 0], [0, 1], [-1, 0], [0, -1]][direction];
        const from = centreOf(this.cursor);
        this.moveCursor(this.nearest(({x, y}) => {
            const ahead = (x - from.x) * right + (y - from.y) * down;
            return ahead > 1 ? ahead + 2 * Math.abs((x - from.x) * down + (y - from.y) * right) : Infinity;
        }), true);
    }

    /**
     * Where areas overlap, the nearest centre decides.
     * @param {MouseEvent} event
     */
    spotAt(event) {
        const under = document.elementsFromPoint(event.clientX, event.clientY);
        const point = pointOn(this.board, event);
        return this.nearest(({x, y}) => Math.hypot(x - point.x, y - point.y),
                            [...this.shown].filter(([, element]) => under.includes(element)).map(([spot]) => spot));
    }

    /** @param {(spot: number) => boolean} [startsDrag] */
    followPointer(startsDrag) {
        /** @type {{event: PointerEvent, spot: number, isOnPiece: boolean} | null} */
        let press = null;
        let wasDrag = false;
        this.board.addEventListener('pointerdown', event => {
            const isOnPiece = event.target instanceof Element && event.target.closest('.pieces') !== null;
            press = {event, spot: this.spotAt(event), isOnPiece};
            wasDrag = false;
        });
        this.board.addEventListener('pointerup', event => {
            const spot = this.spotAt(event);
            if (!press || Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) < 12)
                return;
            wasDrag = spot !== press.spot;
            if (!wasDrag || !startsDrag || (press.spot < 0 && !press.isOnPiece) || !startsDrag(press.spot))
                return;
            if (press.spot >= 0)
                this.onPick(press.spot, false);
            this.pick(this.spotAt(event), event.pointerType);
        });
        // A screen reader clicks without a press. A browser may move a finger's click to a neighbouring button.
        this.board.addEventListener('click', event => {
            const named = event.target instanceof SVGElement ? event.target.dataset.spot : undefined;
            if (!wasDrag && press)
                this.pick(press.spot, press.event.pointerType);
            else if (!wasDrag)
                this.pick(Number(named || -1), '');
            [press, wasDrag] = [null, false];
        });
    }

    /**
     * @param {number} spot
     * @param {string} pointerType
     */
    pick(spot, pointerType) {
        const element = this.shown.get(spot);
        const box = element && element.getBoundingClientRect();
        this.moveCursor(spot, false);
        this.onPick(spot, pointerType === 'touch' && box !== undefined && Math.min(box.width, box.height) < 22);
    }
}

/**
 * In the picture's own pixels.
 * @param {SVGSVGElement} picture
 * @param {MouseEvent} event
 */
function pointOn(picture, event) {
    const toScreen = /** @type {DOMMatrix} */ (picture.getScreenCTM());
    return {x: (event.clientX - toScreen.e) / toScreen.a, y: (event.clientY - toScreen.f) / toScreen.d};
}
