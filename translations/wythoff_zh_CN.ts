<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BeamWords</name>
    <message>
        <source>slope 1/φ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slope φ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 proved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 estimated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Grundy value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Give one of --count N [--from K], --max-x X and --box N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown option %1. Accepted here: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice: give it once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range: %2 takes a number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unknown: %2 takes one of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position is missing: give two numbers, such as 3 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an odd count of numbers: give two for each queen, such as 3 4 2 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not expected: this command takes only options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wythoff: play, explore and teach Wythoff’s game and its variants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands, which print and exit:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a winning move, or all, or &quot;cold&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same for each line; - is standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n x y for N cold pairs from number K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n x y for the cold pairs with x up to X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x y for the cold squares with x, y below N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Grundy value; for several queens, the XOR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N rows of Grundy values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slope and share of each upper beam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compares the four descriptions of the cold squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the move graph in Graphviz DOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writes PNG, SVG or PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule names with their parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule, such as gdwn:1,2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player who cannot move wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for tables; cold also takes bfile-x and bfile-y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the language of the window and of messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this text; the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number may be a power, such as 10^100. The exit status is 0 for an answer, 2 for refused input and 1 for any other failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is past the limit: Grundy values need a table, so each pile may be at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a position or --input, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file names its own rule: leave out --rule and --misere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson has no steps to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--box must be at least 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move graph gives the answers away, so it cannot be drawn with answers hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to render: board, chart, graph or worksheet, and at most one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No beam stands out in this range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four descriptions are those of Wythoff’s game in normal play: leave out --rule and --misere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The descriptions first differ at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph from %1 is too large: the limit is %2 moves. Start nearer the corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither a file nor a command. The commands are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window opens one file at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see wythoff --help.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The output could not be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1 could not be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs about %1 MB of memory, which is more than is available. Ask for a smaller range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory ran out. Ask for a smaller range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown language %1. The languages are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Blocking Wythoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move as a queen, but first your opponent may block any k − 1 of your moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting cold options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square is cold when it has fewer than k = %1 cold options, for then all can be blocked. This one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slides parallel to %1/%2 repeat too slowly: the least common multiple of their lengths may be at most %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move as a rook, or by any multiple of a slide, or once by a leap; each may be mirrored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 is cold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 is hot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cold pairs are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These piles differ by %1, which is no multiple of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These piles differ by %1, as only the pair with n = %2 does. That pair is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greedy rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair n starts with the least number not yet used, and adds %1 for its partner. Every number is used once: %2 in pair %3, which is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sieve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row and each column has one cold square: the first from which no earlier cold square can be reached. The pile %1 is paired with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal blocking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that take equally from both piles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generalized diagonal (GDWN)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move as a queen, or take any multiple of p from one pile with the same multiple of q from the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p must be less than q, as in gdwn:1,2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imitation Nim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from one pile. After t is taken from the smaller pile, taking t to t + m − 1 from the larger imitates, which is allowed only p − 1 times running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero stands apart: it pairs only with zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller pile ends in an odd number of zeros, so its partner is its digits moved up one place: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smaller pile uses the 2 but not the 4, so its partner is its digits moved up one place, plus 5: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its digits the smaller pile starts no pair: it is the partner of a smaller number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lucas digits (observed, not proved)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lucas game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move as a queen, or take 1 from the smaller pile with 2 from the larger, or take everything when the piles differ by one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maharaja Nim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move toward the corner as a queen, or leap as a knight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modulo Wythoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from both piles in amounts that differ by less than m, or from one pile an amount whose remainder modulo m·p is less than m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m-Wythoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by less than m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take any number from one pile: the queen moves like a rook, left or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square is cold when its piles are equal: whatever is taken from one, the reply takes from the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule of wide gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go up through the numbers used so far until the next is missing or more than %1 away, and add %1: that starts pair n. Its partner is %2·n larger. The last pair to start at or below %3 is pair %4, which is %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NIM(a, b)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take two amounts that differ by less than a, or of which one is less than b.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rook blocking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that take at least m from one pile alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>l must be less than p, as in shifted:1,2,1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of those pairs and their mirror images, only the ones with %1 count on this board. Here %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifted board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by less than m·p, on a board that lacks a corner m·l wide and m·(p − l) high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair is cold when the smaller pile ends in an even number of zeros, and the larger is the same digits with one more zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the number of zeros is %1, which is odd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the number of zeros is %1, and one more zero makes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wythoff’s game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queen moves any distance left, down, or diagonally toward the corner.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>Move graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an unknown ending: use .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square (x, y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold pair number n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GraphPicture</name>
    <message>
        <source>%1 more hot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… %1 to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and so on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves left under best play: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real decisions, where some move wins and some loses: %1 of the graph’s %2 turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph is too large to count its real decisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph is too large to count the moves left or its real decisions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonValue</name>
    <message>
        <source>The file is JSON, but no saved game or lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file comes from a newer Wythoff: its format is version %1, and this program reads up to version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than 16 MB, the limit for a game or a lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, or is not JSON: %1 in line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is missing, and must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a square, such as [&quot;3&quot;, &quot;5&quot;]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list no longer than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking cold squares needs a view of at most %1 squares across.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1 is illegal. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;to&quot; must lie above and to the right of &quot;from&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The rules and the piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players take turns moving one queen: any distance left, down, or diagonally toward the corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever moves the queen onto the star in the corner wins. It is your move: win now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Her square is also two piles of counters: here 7 and 4. Moving left takes from the first pile, and moving down takes from the second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A diagonal move takes the same number from both piles. Whoever takes the last counter wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a game between two halves of the class. Which squares would you hate to move from?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now play the computer. From this square the first player can win, but one slip is enough to lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working back from the corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a square cold if the player to move there loses. The corner is cold: if the queen is there on your turn, you have already lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the corner’s row, column and diagonal you can win in one move. Call these squares hot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From (1, 2) every move lands on a hot square, which hands your opponent the win. So (1, 2) is cold, and so is (2, 1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any square that can reach a cold one is hot. Find the other cold squares with x and y up to 7: click each, then Check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a sieve: strike out all that can reach a cold square, and the next free square is cold. Press N for each further step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the table. What does y − x do? Which numbers turn up as x or y, and how often?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To win, always move to a cold square. Use your table: make a winning move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here are the first cold squares. Do you see a shape?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From farther away they seem to lie on two straight lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the line on the chart until it runs along the upper points, then Check. What is its slope?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slope is y/x. Read down the last column: where is it heading?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratios settle on one number, a little above 1.6. Have you met it before?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the golden ratio, φ = (1 + √5)/2 = 1.618… The two beams have the slopes φ and 1/φ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why φ? Say x is about αn. Then y = x + n is about (α + 1)n. Together they use each number once, so 1/α + 1/(α + 1) = 1, and α = φ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair n starts at nφ, rounded down, and its y is n larger. These piles differ by 5: work out pair 5, and move there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cold pairs are old friends: (1, 2), (3, 5), (8, 13). These are the Fibonacci numbers, each the sum of the two before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use them as place values: 1, 2, 3, 5, 8, 13. Always take the largest that fits: 4 = 3 + 1 is written 101, and 7 = 5 + 2 is 1010.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every cold pair, y is x with one more zero: 6 is 1001, and 10 is 10010. Click other cold squares to test this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more zero is not enough: x must also end in an even number of zeros. 2 is 10 and 3 is 100, yet (2, 3) is hot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>12 = 8 + 3 + 1 is written 10101. Add a zero to find its partner, and make a winning move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>18 = 13 + 5 is written 101000, with an odd number of zeros. So it is the larger of its pair: drop a zero, and win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grundy values and two queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the corner the value 0. Give every other square the least value that none of its options has. This is its Grundy value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From (2, 1) the queen can reach the values 1 and 2, but not 0. So its value is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The squares with the value 0 are exactly the cold ones. Every other value has a pattern of its own: the frames mark the 1s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now there are two queens, and you move one on each turn. If their values are equal, you lose: whatever you do, your opponent makes them equal again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These queens have the values 2 and 1. Make them equal. Click a queen to pick her up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With more queens, write the values in binary and add them without carrying (XOR). Leave the sum 0, and you win. Try it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From afar the values make a landscape. No formula for it is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the beams split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the queen one more kind of move: she may also take twice as many from one pile as from the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now (1, 2) can reach the corner, so it is hot. Mark the new cold squares with x and y up to 6, then Check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near the corner the new cold squares look untidy. The diamonds are the old ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out: each beam has split in two. That they split is proved; their slopes are only estimated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratios y/x gather at two values, about 1.478 and 2.248, with nothing between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every new move does this. With 3 from one pile for every 4 from the other, not one cold square changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 2 for every 3, the beams split again. Larsson conjectures that this happens just for the old cold pairs, and for those pairs with 1 added to both piles. Nobody has proved it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>List</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking nothing is no move: the queen must leave her square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queen cannot move right or up: piles only shrink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes %1 from x and %2 from y. Take from one pile, or equally from both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes %1 from x and %2 from y, which this rule does not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pawn blocks %1: the queen may pass over it, but not land there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would imitate the last move once too often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pawns must be set before the queen moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pawns may be set now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Only %n pawn(s) may be set.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A pawn must stand on a move that this rule lets you block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pawns cannot share a square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pawns on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set your pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is left, and in misère play the player who cannot move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The queen has reached the corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move is left, and the player who cannot move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Click up to %n dotted square(s) to block.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Who wins from here is still being solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins from here is not known, so the computer can only guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold square: the pawns can block every winning move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot square: the pawns cannot block every winning move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you lose, unless the computer slips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player to move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whatever you do, the computer can win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold square: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold position: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you can win, by moving %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player to move wins, by moving %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you can win, by moving to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the player to move wins, by moving to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot square: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot position: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer is paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imitations running, of %1 allowed: %2 %3, %4 %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking %1 from the larger pile imitates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking %1 from the larger pile is forbidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guessing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer against computer (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You against the computer (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last move, %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cold: the player to move there loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is hot: the player to move there wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether %1 is cold is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no options, so its Grundy value is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its options have the values %1. The first gap, %2, is its Grundy value.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer against computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Computer’s level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner: often moves at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual: sometimes slips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong: seldom slips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who &amp;begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a random square that the first player can win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a square that I type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a square that I click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the second player puts the queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sq&amp;uare</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NumberParser</name>
    <message>
        <source>%1 is too large: the most digits a number may have is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number: write digits, such as 13, or a power, such as 10^100.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number is missing: write digits, such as 13.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in E notation, which drops digits: write every digit (in a spreadsheet, format the cell as text), or a power such as 10^11.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to have thousands separators: write the digits without them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a fraction: write a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is negative: write a whole number from 0 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to be one number with thousands separators: write two numbers without them, such as 1000 2000.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n number(s), but a position is two numbers, such as 3 5.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlotWords</name>
    <message>
        <source>pair number n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>height above the nearest beam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the beam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y/x for x from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>share of pairs, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>density of the x values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x; the density is %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bound 1/φ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view needs the cold squares and the beams, which are hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pile x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pile y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guess: slope %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are hidden. The squares that you mark or sieve appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PositionFile</name>
    <message>
        <source>This is not a text file: save the positions as CSV or plain text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line is longer than 8 MB: write one position on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was passed over as a heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position was found: every line has words. Write two numbers on each line, such as 3,5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1 does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder: name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file %1 cannot be read: check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Take %1 from both piles, to reach %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 from pile %2, to reach %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 from x and %2 from y, to reach %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move from here, so the player to move has lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent’s pawns can block all its cold options: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move from here wins (there are %1): the opponent can answer each, if need be by imitating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its options is cold (there are %1), so every move hands the opponent a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no move from here, so in misère play the player to move has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pawns cannot block all its cold options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player to move can leave the opponent in a cold position:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 such moves in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule’s board lacks its corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies beyond what has been solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cold: the player to move loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is hot: the player to move wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value lies beyond the table computed so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square’s Grundy value is the least that none of its options has, and cold means 0.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>%1 is out of range: the parameter %2 must be a whole number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong number of parameters: this rule is written %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no slide or leap: write moves as in custom:slide=1/1,1/3:leap=2/3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many slides and leaps: a rule may have at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misère play is only for rules without pawns or imitation counts, and %1 has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown rule %1. The rules are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off the board: %2 needs x ≥ %3 or y ≥ %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is past the limit: %1 is solved for piles of up to %2 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is past the limit: %1 is solved while the smaller pile is at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is past the limit: %1 needs a full table, so each pile may be at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misère play has no Grundy values that add by XOR: they need normal play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule has no Grundy values that add by XOR: with pawns or imitation counts, the square alone does not fix the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is past the limit: for %1 the pairs are known for x &lt; %2, and there are %3 of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game needs from 1 to %1 queens.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Widgets</name>
    <message>
        <source>Every digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises and blank boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All three, the key last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Board size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PDF file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorksheetWriter</name>
    <message>
        <source>1. Work back from the corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square is cold if the player to move there loses, and hot if that player can win. Shade the cold squares, then list those with x ≤ y in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2. Find a winning move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From each square, write where you would move, or “none” if the square is cold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One player puts a coin on a square, and the other chooses who begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::AnswersDialog</name>
    <message>
        <source>Answers for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Answered: %2. Refused: %3. Headings passed over: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers were not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::AnswersModel</name>
    <message>
        <source>The window takes lists of up to %1 positions. For longer ones use the command line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no positions, no game and no lesson.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::CaptionBar</name>
    <message>
        <source>Done with pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson has no steps yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::ChartPanel</name>
    <message>
        <source>Chart view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y/x against n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram of y/x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density of x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows a line to drag onto the points. The Up and Down keys turn it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the chart in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the chart out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the chart’s zoom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::ChartView</name>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cold squares of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The squares that you have marked or sieved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A beam: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your guess: slope %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::ClassActions</name>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draw arrows and circles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present with the &amp;chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;un the sieve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase the drawings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sieve: one step on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sieve: one step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;actise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset for the next class</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::Desktop</name>
    <message>
        <source>The last state could not be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::DiagramView</name>
    <message>
        <source>Diagram of the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cursor on the move %1/%2. The rule is %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::DiscoverCard</name>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the sieve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sieve step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the player to move lose? Click a square once to mark it cold, and again for hot.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::Discovery</name>
    <message>
        <source>Nothing is marked yet: click a square once for cold, twice for hot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not hot: no move from there wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not cold: the player to move there has won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not cold: moving to %2 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) wrong.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) checked, and none is wrong.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be checked.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each step turns the next free square cold, and strikes out the squares that can move to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next free square is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next free squares are %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever can move there is struck out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under this rule a square on a line can still turn cold.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::ExportActions</name>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table of cold positions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would give the answers away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exploring the move graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many rows, from n = %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OEIS b-file of x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OEIS b-file of y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game, a lesson or a list of positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games, lessons and lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;lesson as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;game as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add this view as a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson %1 has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::GameActions</name>
    <message>
        <source>&amp;New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule &amp;details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the next &amp;queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map of GDWN pairs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click moves the queen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click inspects a square, or puts the queen there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click marks a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer’s next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer’s pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::GameModel</name>
    <message>
        <source>It is the computer’s turn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::GdwnMapDialog</name>
    <message>
        <source>Map of GDWN pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell shows what is computed up to x = 1,000,000 and, in brackets, what Larsson’s conjecture predicts: the same squares as Wythoff, one beam, or a split. Click a cell to open that game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mapping GDWN pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computed: %1 of %2. Unlike the prediction (marked ≠): %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same</source>
        <extracomment>Very short: these three fill the cells of a table.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>splits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same squares as Wythoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one beam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p = %1, q = %2. Computed: %3. Predicted: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::GoToDialog</name>
    <message>
        <source>For example %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pair is not known: this rule is solved for n below %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pair lies past the board’s limit of %1 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving that far…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::GraphPanel</name>
    <message>
        <source>Tree of moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exploring the graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would give the answers away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best line: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::GraphView</name>
    <message>
        <source>Move graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round, filled nodes are cold; square ones are hot. Heavy arrows are winning moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::GrundyPanel</name>
    <message>
        <source>Show on the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light up the value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value to light up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grundy values of a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are hidden. Reveal the Grundy values under Layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values are being computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A queen stands beyond the table, so her value is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With several queens (see New game), the XOR of their values decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XOR is 0, so the position is cold: the player to move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XOR is not 0. These moves make it 0, and win: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additive period %1 from x = %2: observed up to x = %3, not proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No additive period is observed up to x = %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::HelpActions</name>
    <message>
        <source>&amp;How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Wythoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players take turns moving one queen: any distance left, down, or diagonally toward the corner. Whoever moves her into the corner wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same game with piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The square (x, y) is two piles of counters. Take any number from one pile, or the same number from both. Whoever takes the last counter wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold and hot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square is cold if the player to move there loses against best play, and hot if that player can win. To win, always move to a cold square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small dots are your legal moves, blue discs are cold squares, and rings are winning moves. Click a dot to move. Hide answers takes the discs and rings away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Play a click moves the queen. In Explore it inspects a square. In Discover it marks your guess. The Lessons menu has six guided tours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor; with Shift ten squares; with Ctrl the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the queen at the cursor, even on another queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan, or move the queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom; with Shift tenfold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag for an arrow, click for a circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the previous or the next pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the guess line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting, drawing or selecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Wythoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play, explore and teach Wythoff’s game and its variants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty. Built with Qt %1 and GMP %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spanish, Chinese and Persian texts are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::LessonEditor</name>
    <message>
        <source>Edit the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a winning move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the cold squares in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up the rule, the queens, the view, the layers and the panel in the window. Then:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Caption</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaces the step’s scene with what the window shows now.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::LessonModel</name>
    <message>
        <source>Well played!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not this time. Undo, or play again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether that move wins is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That move lets the opponent win. Undo, and try another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: you have found them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Right so far, with %n cold square(s) still to find.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>First switch on the chart’s guess line, and drag it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: your line runs along the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your line is too steep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your line is not steep enough.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the rule’s details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work could not be finished.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::MoveGraphModel</name>
    <message>
        <source>Exploring the move graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::MoveListModel</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ Missed a win: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ marks a move that threw away a win. Click it to see on the board what would have won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a move to go back to it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::NewGameDialog</name>
    <message>
        <source>One queen only. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a square in brackets for each queen, such as (3, 4) (2, 2).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::PilesView</name>
    <message>
        <source>Piles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a counter to take it and those to its right. With Shift, take as many from both piles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pile holds only %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::Practice</name>
    <message>
        <source>This rule is not solved far enough to practise on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the winning move from %1, or say there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move from %1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving to %1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::RuleCard</name>
    <message>
        <source>The rule’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misère</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a rule, or type its name with any parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no other rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a square once for a slide (arrow), again for a leap (ring).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1. The rule’s wording is reconstructed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misère play is only for rules without pawns or imitation counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>◇ marks %1. The cold squares are the same for x, y &lt; %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>◇ marks %1. They first differ at %2: cold here, hot there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>◇ marks %1. They first differ at %2: hot here, cold there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::SidePane</name>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grundy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::Solutions</name>
    <message>
        <source>Solving %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing Grundy values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::StateKeeper</name>
    <message>
        <source>The file holds something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::StatusCard</name>
    <message>
        <source>Show every digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount to take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take</source>
        <extracomment>Followed by a field for the amount, and the buttons &quot;from x&quot;, &quot;from y&quot; and &quot;from both&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done with pawns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the square where the game is to start. To move first: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a square to inspect it, and once more to put the queen there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the queen there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::StatusLine</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume solving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 squares across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>misère</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::TablePanel</name>
    <message>
        <source>Cold positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a number to see every digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are hidden. The table grows with the sieve, in Discover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pairs are still being solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These pairs are not known: they lie beyond what is solved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::Toolbar</name>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::ViewActions</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to square…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to cold &amp;pair…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reveal the next layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold squares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning moves and verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wythoff’s beams, for reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animate moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset settings and layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::WhyPanel</name>
    <message>
        <source>Explanations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side of the board to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare all four on a board of side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the four descriptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold squares: %1 by the formula, %2 by the greedy rule, %3 by Fibonacci digits, %4 by the mex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four sets are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They first differ at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers are hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This panel explains why a square is cold or hot, once they are shown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>wythoff::Workspace</name>
    <message>
        <source>There is no hint: this position is not solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: nothing wins against best play. Take little, and hope for a slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint: move to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
