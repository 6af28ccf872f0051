// What the program writes into a page: see src/classroom/handout/. A plain number that stands for a shape,
// spot, move, picture or position is its index in the list of those.

/**
 * @typedef {object} PageData
 * @property {[shape: number, x: number, y: number][]} placed
 * @property {[path: string][]} outlines About the centre of a spot.
 * @property {[name: string, x: number, y: number, area: number, mark: number][]} spots The places to tap.
 * @property {StepData[]} steps
 * @property {CodeFormat} code
 * @property {Record<string, string>} words
 */

/**
 * @typedef {object} StepData
 * @property {string} task As in a lesson's file.
 * @property {boolean} lacksTask The task is too large for the page.
 * @property {string} answer
 * @property {boolean} explainsAnswer The teacher wrote it.
 * @property {number[]} readings Spots whose names a tap shows.
 * @property {number[]} [explained] The placed shapes that go with the answer.
 * @property {number} [rightChoice]
 * @property {{digits: string, places: number}} [number]
 * @property {Marks} [marks]
 * @property {Slope} [slope]
 * @property {GameTable} [game]
 */

/**
 * @typedef {object} Marks
 * @property {[spot: number, isCold: number, givenMark: number, winningMove: number][]} squares
 * @property {number[][]} signs On the first square: cold, hot, and the frame of a wrong mark.
 */

/**
 * @typedef {object} Slope
 * @property {[x: number, y: number, width: number, height: number]} area Between the chart's axes.
 * @property {number} guess
 * @property {number[]} slopes
 * @property {number} tolerance
 */

/**
 * @typedef {object} GameTable
 * @property {'whole' | 'fixed-replies' | 'winning-lines' | 'first-move'} extent See GameTree::Extent.
 * @property {number} start
 * @property {number[][]} positions Each is its picture or −1, who acts, who wins under best play, whether it
 *     is over, and then pairs of a move and the position that it leads to.
 * @property {[shapes: number[], description: string, piles?: string[], scores?: string[], prompt?: string][]} pictures
 * @property {[text: string, ways: number[][], trace?: number[]][]} moves A way is a list of spots.
 * @property {number} pupil
 * @property {boolean} facesComputer
 * @property {number} mistakeRate
 * @property {string[]} names
 * @property {boolean} hasRoles
 * @property {string} howToMove
 * @property {string[]} pileNames
 * @property {boolean} isOrdered
 * @property {boolean} showsTargets
 * @property {boolean} tellsWinner
 */

/**
 * @typedef {object} CodeFormat
 * @property {string} alphabet
 * @property {string} prefix
 * @property {number} resultLength
 * @property {number} resultKinds
 * @property {number} checkLength
 * @property {number} checkModulus
 */

/**
 * What a pupil has done in a step. It is stored.
 * @typedef {object} Work
 * @property {number} result One of Result.
 * @property {boolean} [hasSlipped]
 * @property {number[]} [moves]
 * @property {boolean} [facesComputer]
 * @property {number[]} [marks]
 * @property {number} [slope]
 * @property {string} [reply]
 */
