<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>There are no hints while answers are hidden.</source>
        <translation>答案隐藏时没有提示。</translation>
    </message>
</context>
<context>
    <name>Amazons</name>
    <message>
        <source>Amazons</source>
        <translation>亚马逊棋</translation>
    </message>
    <message>
        <source>Move a queen, shoot an arrow, and wall the other in.</source>
        <translation>走皇后，射一箭，把对手困住。</translation>
    </message>
    <message>
        <source>Click an amazon, then where she goes, then where her arrow lands.</source>
        <translation>先点击一个女战士，再点击她要去的格子，最后点击箭的落点。</translation>
    </message>
    <message>
        <source>Write the rows with x for Left’s amazons, o for Right’s, . for a free square and # for a burnt one, as in x..|..o. The usual starts are 6x6 and 10x10.</source>
        <translation>逐行写出，用 x 表示左方的女战士，用 o 表示右方的，用 . 表示空格，用 # 表示烧毁的格子，如 x..|..o。常用的初始局面是 6x6 和 10x10。</translation>
    </message>
    <message>
        <source>Left (solid)</source>
        <translation>左方（实心）</translation>
    </message>
    <message>
        <source>Right (hollow)</source>
        <translation>右方（空心）</translation>
    </message>
    <message>
        <source>Begin with one of your own amazons.</source>
        <translation>请先选一个自己的女战士。</translation>
    </message>
    <message>
        <source>That amazon is walled in.</source>
        <translation>那个女战士被困住了。</translation>
    </message>
    <message>
        <source>Now click where she goes.</source>
        <translation>再点击她要去的格子。</translation>
    </message>
    <message>
        <source>An amazon goes in a straight line, over free squares only.</source>
        <translation>女战士沿直线走，只能经过空格。</translation>
    </message>
    <message>
        <source>Now click where her arrow lands.</source>
        <translation>再点击箭的落点。</translation>
    </message>
    <message>
        <source>An arrow flies in a straight line, over free squares only.</source>
        <translation>箭沿直线飞，只能经过空格。</translation>
    </message>
    <message>
        <source>Move one of your amazons like a chess queen. From there she shoots an arrow, which also flies like a queen, and burns the square that it hits. Nothing passes over an amazon or a burnt square.</source>
        <translation>把你的一个女战士像国际象棋的皇后那样走一步。她再从那里射出一支箭，箭也按皇后的走法飞行，并烧毁落到的格子。女战士和箭都不能越过女战士或烧毁的格子。</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>无步可走者输。</translation>
    </message>
</context>
<context>
    <name>AnswerWords</name>
    <message>
        <source>Not known: this lies beyond what is solved.</source>
        <translation>未知：这超出了已求解的范围。</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>只要对手不失误，怎么走都赢不了。</translation>
    </message>
    <message>
        <source>Move %1.</source>
        <translation>走法：%1。</translation>
    </message>
    <message>
        <source>Move to %1.</source>
        <translation>走到 %1。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n cold square(s).</source>
        <translation>
            <numerusform>共有 %n 个冷格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The slope is about %1.</source>
        <translation>斜率约为 %1。</translation>
    </message>
    <message>
        <source>Not known: no beam has been found.</source>
        <translation>未知：没有找到射线。</translation>
    </message>
</context>
<context>
    <name>AnswersDialog</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>BeamWords</name>
    <message>
        <source>slope 1/φ</source>
        <translation>斜率 1/φ</translation>
    </message>
    <message>
        <source>slope φ</source>
        <translation>斜率 φ</translation>
    </message>
    <message>
        <source>%1 proved</source>
        <translation>%1（已证明）</translation>
    </message>
    <message>
        <source>%1 estimated</source>
        <translation>%1（估计）</translation>
    </message>
    <message>
        <source>%1 to %2 estimated</source>
        <translation>%1 到 %2（估计）</translation>
    </message>
</context>
<context>
    <name>BirthdaysWords</name>
    <message>
        <source>A value is born on the day that is the height of its tree. Of the %1 born by day %2, only 0 is lost for whoever starts.</source>
        <translation>一个值的树有多高，它就在第几天诞生。到第 %2 天为止诞生的 %1 个值中，只有 0 是谁先走谁输。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数</translation>
    </message>
    <message>
        <source>How many values are there?</source>
        <translation>一共有多少个值？</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Grundy value</source>
        <translation>Grundy 值</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Only a sample of the cold squares is drawn.</source>
        <translation>只画出了一部分冷格。</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>%1 from pile %2</source>
        <translation>从第 %2 堆取 %1 个</translation>
    </message>
    <message>
        <source>coin %1</source>
        <translation>%1 号硬币</translation>
    </message>
    <message>
        <source>%1 from the left end</source>
        <translation>左端的 %1</translation>
    </message>
    <message>
        <source>%1 from the right end</source>
        <translation>右端的 %1</translation>
    </message>
    <message>
        <source>%1 each from piles %2</source>
        <translation>从第 %2 堆各取 %1 个</translation>
    </message>
    <message>
        <source>coins %1</source>
        <translation>%1 号硬币</translation>
    </message>
    <message>
        <source>free</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>已盖住</translation>
    </message>
    <message>
        <source>which holds %1</source>
        <translation>该堆有 %1 个</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>反面</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>已被拿下</translation>
    </message>
    <message>
        <source>%1 into %2 pieces of %3</source>
        <translation>把 %1 切成 %2 块 %3</translation>
    </message>
    <message>
        <source>Left’s</source>
        <translation>属于左方</translation>
    </message>
    <message>
        <source>Right’s</source>
        <translation>属于右方</translation>
    </message>
    <message>
        <source>the toad on %1</source>
        <translation>%1 上的蟾蜍</translation>
    </message>
    <message>
        <source>the frog on %1</source>
        <translation>%1 上的青蛙</translation>
    </message>
    <message>
        <source>%1, arrow to %2</source>
        <translation>%1，箭射向 %2</translation>
    </message>
    <message>
        <source>%1 from the pile</source>
        <translation>从这堆取 %1 个</translation>
    </message>
    <message>
        <source>A board that is drawn has at most %1 squares, and %2 along a side.</source>
        <translation>要画出来的棋盘最多有 %1 格，每边最多 %2 格。</translation>
    </message>
    <message>
        <source>At most %1 piles can be drawn.</source>
        <translation>最多能画 %1 堆。</translation>
    </message>
</context>
<context>
    <name>Cakes</name>
    <message>
        <source>Give at most %1 cakes.</source>
        <translation>最多只能给出 %1 块蛋糕。</translation>
    </message>
    <message>
        <source>Cake %1 is missing.</source>
        <translation>缺少第 %1 块蛋糕。</translation>
    </message>
    <message>
        <source>%1 is no cake.</source>
        <translation>%1 不是蛋糕。</translation>
    </message>
    <message>
        <source>%1 is out of range: a cake’s sides are from 1 to %2.</source>
        <translation>%1 超出范围：蛋糕的边长应在 1 到 %2 之间。</translation>
    </message>
</context>
<context>
    <name>CakesWords</name>
    <message>
        <source>The greedy cut makes as many pieces as the side’s largest prime factor. Another cut is better for Left on %1% of these cakes; the share depends on their size.</source>
        <translation>贪心切法切出的块数等于边长的最大质因数。在这些蛋糕中，有 %1% 对左方来说存在更好的切法；这个比例与蛋糕的大小有关。</translation>
    </message>
    <message>
        <source>Cakes with both sides from 2 up</source>
        <translation>两边都不小于 2 的蛋糕</translation>
    </message>
    <message>
        <source>The greedy cut is wrong for Left</source>
        <translation>贪心切法对左方是错的</translation>
    </message>
    <message>
        <source>… for at least one player</source>
        <translation>……对至少一方是错的</translation>
    </message>
    <message>
        <source>… for the player who is ahead</source>
        <translation>……对领先的一方是错的</translation>
    </message>
    <message>
        <source>Cakes of one row</source>
        <translation>只有一行的蛋糕</translation>
    </message>
    <message>
        <source>Worth 1 + p + pq + …, for primes p ≥ q ≥ …</source>
        <translation>值为 1 + p + pq + …，其中质数 p ≥ q ≥ …</translation>
    </message>
    <message>
        <source>Is the greedy cut the best?</source>
        <translation>贪心切法是最好的吗？</translation>
    </message>
    <message>
        <source>Give the longest side.</source>
        <translation>请给出最大边长。</translation>
    </message>
</context>
<context>
    <name>CatalogueWords</name>
    <message>
        <source>Say from how many piles a move may take, from 1 to %1, as in moore:2.</source>
        <translation>请指定一步最多可从几堆中取子（1 到 %1），如 moore:2。</translation>
    </message>
    <message>
        <source>Unknown game %1. The games are: %2.</source>
        <translation>未知游戏 %1。可用游戏：%2。</translation>
    </message>
</context>
<context>
    <name>Census</name>
    <message>
        <source>%1 is out of range: give a number from %2 to %3.</source>
        <translation>%1 超出范围：请给出 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>%1 was not expected.</source>
        <translation>%1 是多余的。</translation>
    </message>
    <message>
        <source>Name one of the censuses: %1.</source>
        <translation>请指定其中一项统计：%1。</translation>
    </message>
</context>
<context>
    <name>ChallengePath</name>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Clear the progress</source>
        <translation>清除进度</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>%1 (a sample of the points)</source>
        <extracomment>After an axis&apos;s name, where a chart draws only a sample of its points.</extracomment>
        <translation>%1（只画出部分点）</translation>
    </message>
</context>
<context>
    <name>ChartPanel</name>
    <message>
        <source>Chart view</source>
        <translation>图表视图</translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation>猜斜率</translation>
    </message>
    <message>
        <source>Shows a line to drag onto the points. The Up and Down keys turn it too.</source>
        <translation>显示一条直线，可拖动它来贴合各点，也可用上、下方向键转动。</translation>
    </message>
    <message>
        <source>Answers are hidden. The chart shows your moves, your marks and the sieve.</source>
        <translation>答案已隐藏。图表显示你的走法、你的标记和筛法结果。</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>This lesson has no task, so its page gives no code.</source>
        <translation>这节课没有任务，所以它的网页不会给出结果码。</translation>
    </message>
    <message>
        <source>Step %1: right at once for %2 of %3</source>
        <translation>第 %1 步：%3 人中有 %2 人一次答对</translation>
    </message>
    <message>
        <source>This line has more than one code. Give each pupil one line, with one code.</source>
        <translation>这一行有不止一个结果码。请每名学生一行，每行一个结果码。</translation>
    </message>
    <message>
        <source>No name was found on line %1.</source>
        <translation>第 %1 行没有找到姓名。</translation>
    </message>
    <message>
        <source>More than one row has the name %1.</source>
        <translation>不止一行的姓名是 %1。</translation>
    </message>
</context>
<context>
    <name>ClassWords</name>
    <message>
        <source>%1 is no file. Name a lesson’s file, a lesson of the course by its number from 1 to %2, or challenges.</source>
        <translation>%1 不是文件。请指定课程文件、内置课程的编号（1 到 %2）或 challenges。</translation>
    </message>
    <message>
        <source>Name one lesson: its file, its number in the course, or challenges.</source>
        <translation>请指定一节课：它的文件、它的编号或 challenges。</translation>
    </message>
    <message>
        <source>%1 has an unknown ending: use .html.</source>
        <translation>%1 的扩展名无法识别：请使用 .html。</translation>
    </message>
    <message>
        <source>The hardest first. %1.</source>
        <translation>最难的排在最前。%1。</translation>
    </message>
    <message>
        <source>a web page on which pupils play the lesson</source>
        <translation>供学生做这节课的网页</translation>
    </message>
    <message>
        <source>reads the names and codes from that page</source>
        <translation>读取姓名和该网页给出的结果码</translation>
    </message>
</context>
<context>
    <name>Clobber</name>
    <message>
        <source>Clobber</source>
        <translation>吃子棋（Clobber）</translation>
    </message>
    <message>
        <source>Take a neighbouring stone, and make the last capture.</source>
        <translation>吃掉相邻的棋子，争取吃到最后一子。</translation>
    </message>
    <message>
        <source>Click your stone, and then the stone that it takes. Or drag it there.</source>
        <translation>先点击你的棋子，再点击它要吃的棋子。也可以把它拖过去。</translation>
    </message>
    <message>
        <source>Write rows × columns for a full board, as in 3x4, or the rows with x for Left’s stones, o for Right’s and . for an empty square, as in xox|ox.</source>
        <translation>写出行数 × 列数表示摆满的棋盘，如 3x4；或逐行写出，用 x 表示左方的棋子，用 o 表示右方的，用 . 表示空格，如 xox|ox.</translation>
    </message>
    <message>
        <source>Left (solid)</source>
        <translation>左方（实心）</translation>
    </message>
    <message>
        <source>Right (hollow)</source>
        <translation>右方（空心）</translation>
    </message>
    <message>
        <source>Begin with one of your own stones.</source>
        <translation>请先选一枚自己的棋子。</translation>
    </message>
    <message>
        <source>Now click the stone that it takes.</source>
        <translation>再点击它要吃的棋子。</translation>
    </message>
    <message>
        <source>That stone has no neighbour to take.</source>
        <translation>那枚棋子旁边没有可吃的棋子。</translation>
    </message>
    <message>
        <source>A stone takes one of the other player’s that shares a side with it.</source>
        <translation>棋子只能吃上下左右相邻的对方棋子。</translation>
    </message>
    <message>
        <source>Move one of your stones onto one of the other player’s that shares a side with it, and take that stone away.</source>
        <translation>把你的一枚棋子走到上下左右相邻的一枚对方棋子上，并把那枚棋子拿走。</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>无步可走者输。</translation>
    </message>
</context>
<context>
    <name>CoinRow</name>
    <message>
        <source>A row holds at most %1 coins.</source>
        <translation>一排最多有 %1 枚硬币。</translation>
    </message>
    <message>
        <source>%1 is too large: a coin is worth at most 10^12.</source>
        <translation>%1 太大：一枚硬币的面值至多为 10^12。</translation>
    </message>
</context>
<context>
    <name>CoinRowsCount</name>
    <message>
        <source>This census takes from 1 to %1 rows of one length.</source>
        <translation>此项统计中，同一长度的硬币排只能有 1 到 %1 种。</translation>
    </message>
    <message>
        <source>A row rewards the move if the first player gets at least half. Every row of even length does, which is proved.</source>
        <translation>如果先手至少能得到一半，就说这一排对先手有利。长度为偶数的排都是这样，这已得到证明。</translation>
    </message>
    <message>
        <source>Rows of length %1</source>
        <translation>长度为 %1 的排</translation>
    </message>
    <message>
        <source>… that reward the move</source>
        <translation>……其中对先手有利的</translation>
    </message>
    <message>
        <source>… as does every stretch of them</source>
        <translation>……且每一段都对先手有利的</translation>
    </message>
    <message>
        <source>Is it good to move first?</source>
        <translation>先走有好处吗？</translation>
    </message>
    <message>
        <source>Give the coins’ values, with commas and no spaces, and the greatest length of a row.</source>
        <translation>请给出硬币的各种面值（用英文逗号分隔，不加空格），以及一排的最大长度。</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message>
        <source>A row of coins</source>
        <translation>一排硬币</translation>
    </message>
    <message>
        <source>Take a coin from either end, and end up richer.</source>
        <translation>从任意一端取硬币，看谁得到的钱多。</translation>
    </message>
    <message>
        <source>Take turns to take the coin at either end of the row. When none is left, the larger total wins.</source>
        <translation>两人轮流从这排硬币的任意一端取一枚。取完后，总面值大的一方获胜。</translation>
    </message>
    <message>
        <source>Click a coin at either end.</source>
        <translation>点击任意一端的硬币。</translation>
    </message>
    <message>
        <source>Write the values of the coins, as in 8,15,3,7.</source>
        <translation>写出各枚硬币的面值，如 8,15,3,7。</translation>
    </message>
    <message>
        <source>Only the two coins at the ends can be taken.</source>
        <translation>只能取两端的硬币。</translation>
    </message>
    <message>
        <source>Two classes</source>
        <translation>分成两组</translation>
    </message>
    <message>
        <source>Name the coins A, B, A, B and so on.</source>
        <translation>把硬币交替记作 A 和 B。</translation>
    </message>
    <message>
        <source>The ends are one A and one B. So the player to move can take every A, or every B, and gets at least half. That is safe, but not always best.</source>
        <translation>两端一个是 A，一个是 B。所以轮到走的一方可以取走所有的 A，或所有的 B，至少得到一半。这样很稳妥，但不一定最好。</translation>
    </message>
    <message>
        <source>Both ends have the same letter. After this move, the other player can take every A that is left, or every B.</source>
        <translation>两端的字母相同。走完这一步，对手就可以取走剩下所有的 A，或所有的 B。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>领先值</translation>
    </message>
    <message>
        <source>The margin is how much more of these coins the player to move gets than the other, if both play their best. It is the coin taken, less the other player’s margin on the rest.</source>
        <translation>领先值是指双方都不失误时，轮到走的一方从这些硬币中比对手多得多少。它等于所取硬币的面值，减去对手在剩余硬币上的领先值。</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>硬币</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>剩余部分</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>领先值</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>右端</translation>
    </message>
</context>
<context>
    <name>CommandOptions</name>
    <message>
        <source>Unknown option %1. Accepted here: %2.</source>
        <translation>未知选项 %1。此处可用：%2。</translation>
    </message>
    <message>
        <source>%1 is given twice: give it once.</source>
        <translation>%1 指定了两次：请只指定一次。</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 需要一个值。</translation>
    </message>
    <message>
        <source>%1 is out of range: %2 takes a number from %3 to %4.</source>
        <translation>%1 超出范围：%2 接受 %3 到 %4 之间的数。</translation>
    </message>
    <message>
        <source>%1 is unknown: %2 takes one of %3.</source>
        <translation>无法识别 %1：%2 接受 %3 中的一个。</translation>
    </message>
    <message>
        <source>%1 was not expected: this command takes only options.</source>
        <translation>%1 是多余的：此命令只接受选项。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Wythoff: play, explore and teach Wythoff’s game and its variants.</source>
        <translation>Wythoff：威佐夫博弈及其变体的对弈、探索与教学。</translation>
    </message>
    <message>
        <source>The window:</source>
        <translation>窗口：</translation>
    </message>
    <message>
        <source>Commands, which print and exit:</source>
        <translation>命令（输出结果后退出）：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>the rule, such as gdwn:1,2 or &apos;formula:queen or knight&apos;</source>
        <translation>规则，如 gdwn:1,2 或 &apos;formula:queen or knight&apos;</translation>
    </message>
    <message>
        <source>the player who cannot move wins</source>
        <translation>无步可走者获胜</translation>
    </message>
    <message>
        <source>for tables; cold also takes bfile-x and bfile-y</source>
        <translation>用于表格；cold 还接受 bfile-x 和 bfile-y</translation>
    </message>
    <message>
        <source>shape a board or a chart</source>
        <translation>调整棋盘或图表的样式</translation>
    </message>
    <message>
        <source>leaves those out of it</source>
        <translation>在图中略去这些内容</translation>
    </message>
    <message>
        <source>the language of the window and of messages</source>
        <translation>窗口和消息的语言</translation>
    </message>
    <message>
        <source>this text; the version</source>
        <translation>本说明；版本</translation>
    </message>
    <message>
        <source>A number may be a power, such as 10^100. The exit status is 0 for an answer, 2 for refused input and 1 for any other failure.</source>
        <translation>数可以写成幂，如 10^100。退出状态：得到答案为 0，输入被拒绝为 2，其他失败为 1。</translation>
    </message>
    <message>
        <source>draws one of them</source>
        <translation>绘制其中某个游戏</translation>
    </message>
    <message>
        <source>the names of the other games</source>
        <translation>其他游戏的名称</translation>
    </message>
    <message>
        <source>who wins one of them, and by which moves</source>
        <translation>其中某个游戏谁获胜，以及怎样走</translation>
    </message>
    <message>
        <source>counts of their positions</source>
        <translation>这些游戏的局面统计</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a command. The commands are: %2.</source>
        <translation>%1 既不是文件，也不是命令。可用命令：%2。</translation>
    </message>
    <message>
        <source>The window opens one file at a time.</source>
        <translation>窗口一次只能打开一个文件。</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see wythoff --help.</source>
        <translation>没有可供窗口使用的显示环境。各命令无需显示环境：请参阅 wythoff --help。</translation>
    </message>
    <message>
        <source>No beam is known: there is none, or too little is solved to tell.</source>
        <translation>没有已知的射线：可能不存在，也可能已求解的范围太小，无法判断。</translation>
    </message>
    <message>
        <source>The beam at %1 is not straight: its y/x ranges from %2 to %3.</source>
        <translation>斜率为 %1 的射线不是直的：它的 y/x 在 %2 到 %3 之间变化。</translation>
    </message>
    <message>
        <source>slope and share of each upper beam</source>
        <translation>上方各条射线的斜率和占比</translation>
    </message>
    <message>
        <source>the beams of each gdwn:p,q, beside the conjecture</source>
        <translation>每个 gdwn:p,q 的射线，并与猜想对照</translation>
    </message>
    <message>
        <source>the first square where another rule differs</source>
        <translation>与另一规则首次不同的格子</translation>
    </message>
    <message>
        <source>Give one of --count N [--from K], --max-x X [--from K] and --box N.</source>
        <translation>请给出 --count N [--from K]、--max-x X [--from K] 和 --box N 中的一个。</translation>
    </message>
    <message>
        <source>n x y for N cold pairs from number K</source>
        <translation>从第 K 对起 N 个冷数对的 n x y</translation>
    </message>
    <message>
        <source>n x y for the cold pairs with x up to X</source>
        <translation>x 不超过 X 的冷数对的 n x y</translation>
    </message>
    <message>
        <source>x y for the cold squares with x, y below N</source>
        <translation>x、y 均小于 N 的冷格的 x y</translation>
    </message>
    <message>
        <source>%1 takes two ends, such as 0:100.</source>
        <translation>%1 需要两个端点，如 0:100。</translation>
    </message>
    <message>
        <source>--log is for the charts %1.</source>
        <translation>--log 只用于以下图表：%1。</translation>
    </message>
    <message>
        <source>%1 is for boards and charts.</source>
        <translation>%1 只用于棋盘和图表。</translation>
    </message>
    <message>
        <source>No period shows for x below %1.</source>
        <translation>x 小于 %1 时未观察到周期。</translation>
    </message>
    <message>
        <source>%1 is past the limit: Grundy values need a table, so each pile may be at most %2.</source>
        <translation>%1 超出上限：Grundy 值需要列表计算，因此每堆至多为 %2。</translation>
    </message>
    <message>
        <source>the Grundy value; for several queens, the XOR</source>
        <translation>Grundy 值；有多个皇后时为各值的异或</translation>
    </message>
    <message>
        <source>N rows of Grundy values</source>
        <translation>N 行 Grundy 值</translation>
    </message>
    <message>
        <source>x y for the squares with that value</source>
        <translation>取该值的各个格子的 x y</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>列表是空的。</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Give either a position or --input, not both.</source>
        <translation>请给出局面或 --input，不要同时给出。</translation>
    </message>
    <message>
        <source>a winning move, or all, or &quot;cold&quot;</source>
        <translation>一种或全部必胜走法，或 &quot;cold&quot;</translation>
    </message>
    <message>
        <source>the same for each line; - is standard input</source>
        <translation>同上，逐行处理；- 表示标准输入</translation>
    </message>
    <message>
        <source>The file names its own rule: leave out --rule and --misere.</source>
        <translation>文件已指定规则：请去掉 --rule 和 --misere。</translation>
    </message>
    <message>
        <source>The lesson has no steps to draw.</source>
        <translation>该课程没有可绘制的步骤。</translation>
    </message>
    <message>
        <source>--step picks a step of a lesson: name a lesson’s file.</source>
        <translation>--step 用于选择课程中的一步：请指定课程文件。</translation>
    </message>
    <message>
        <source>--box must be at least 1.</source>
        <translation>--box 至少为 1。</translation>
    </message>
    <message>
        <source>Each level has a board of its own: give --box or --level, not both.</source>
        <translation>每个级别都有自己的棋盘：请去掉 --box 或 --level。</translation>
    </message>
    <message>
        <source>--level and --sheet are for worksheets.</source>
        <translation>--level 和 --sheet 只用于练习单。</translation>
    </message>
    <message>
        <source>The move graph gives the answers away, so it cannot be drawn with answers hidden.</source>
        <translation>走法图会泄露答案，因此隐藏答案时无法绘制。</translation>
    </message>
    <message>
        <source>Only the first page was written. A PDF holds them all.</source>
        <translation>只写入了第一页。PDF 可以包含所有页。</translation>
    </message>
    <message>
        <source>writes PNG, SVG, PDF or TikZ</source>
        <translation>输出 PNG、SVG、PDF 或 TikZ</translation>
    </message>
    <message>
        <source>The descriptions first differ at %1.</source>
        <translation>各种刻画首次在 %1 处不一致。</translation>
    </message>
    <message>
        <source>The graph from %1 is too large: the limit is %2 moves. Start nearer the corner.</source>
        <translation>从 %1 出发的走法图太大：上限为 %2 个走法。请从更靠近角落的位置开始。</translation>
    </message>
    <message>
        <source>compares the four descriptions of the cold squares</source>
        <translation>比较冷格的四种刻画</translation>
    </message>
    <message>
        <source>the move graph in Graphviz DOT</source>
        <translation>Graphviz DOT 格式的走法图</translation>
    </message>
    <message>
        <source>the rule names with their parameters</source>
        <translation>规则名称及其参数</translation>
    </message>
    <message>
        <source>A position is missing: give two numbers, such as 3 5.</source>
        <translation>缺少局面：请给出两个数，如 3 5。</translation>
    </message>
    <message>
        <source>There is an odd count of numbers: give two for each queen, such as 3 4 2 2.</source>
        <translation>给出了奇数个数：每个皇后需要两个数，如 3 4 2 2。</translation>
    </message>
    <message>
        <source>exercises for nim, subtract, cram or domineering</source>
        <translation>nim、subtract、cram 或 domineering 的习题</translation>
    </message>
    <message>
        <source>That step shows another game: draw it with render board.</source>
        <translation>这一步显示的是另一种游戏：请用 render board 绘制。</translation>
    </message>
    <message>
        <source>draws its thermograph</source>
        <translation>画出它的温度图</translation>
    </message>
    <message>
        <source>The cold squares of %1 fill the board, so a box may have a side of at most %2.</source>
        <translation>%1 的冷格布满棋盘，所以方框的边长最多为 %2。</translation>
    </message>
    <message>
        <source>--max-x is for Wythoff’s game: for another rule, give --box N.</source>
        <translation>--max-x 只用于威佐夫博弈：其他规则请用 --box N。</translation>
    </message>
    <message>
        <source>%1 is past the limit: both piles may be up to %2, or one of any size if the other is at most %3.</source>
        <translation>%1 超出限制：两堆都可以到 %2；如果一堆不超过 %3，另一堆可以任意大。</translation>
    </message>
    <message>
        <source>Give --value G with either --box N or --max-x X, and without --row.</source>
        <translation>--value G 须与 --box N 或 --max-x X 之一同用，且不能带 --row。</translation>
    </message>
    <message>
        <source>the same for each column up to X</source>
        <translation>同上，列出到 X 为止的每一列</translation>
    </message>
    <message>
        <source>the period of the row’s values</source>
        <translation>该行各值的周期</translation>
    </message>
    <message>
        <source>The four descriptions are those of Wythoff’s game in normal play: leave out --rule and --misere, or give --claim.</source>
        <translation>这四种刻画针对正常玩法下的威佐夫博弈：请去掉 --rule 和 --misere，或给出 --claim。</translation>
    </message>
    <message>
        <source>settles the cold squares, or a Grundy value, at any size</source>
        <translation>对任意大小确定冷格，或某个 Grundy 值的格子</translation>
    </message>
    <message>
        <source>whether the cold squares are just those where it holds</source>
        <translation>冷格是否恰好是满足该条件的格子</translation>
    </message>
    <message>
        <source>--size takes one side or two, in pixels or centimetres, such as 640x400 or 8cm.</source>
        <translation>--size 接受一条或两条边长，单位为像素或厘米，例如 640x400 或 8cm。</translation>
    </message>
    <message>
        <source>compares two positions</source>
        <translation>比较两个局面</translation>
    </message>
    <message>
        <source>answers each line; - is standard input</source>
        <translation>逐行求解；- 表示标准输入</translation>
    </message>
    <message>
        <source>--game takes a --position, but no file, --rule or --at.</source>
        <translation>--game 可与 --position 同用，但不接受文件、--rule 或 --at。</translation>
    </message>
    <message>
        <source>Wythoff could not start.</source>
        <translation>Wythoff 无法启动。</translation>
    </message>
    <message>
        <source>Say what to render: board, chart, graph, worksheet, position, thermograph or handout, and at most one file.</source>
        <translation>请指定要绘制的内容：board、chart、graph、worksheet、position、thermograph 或 handout，以及至多一个文件。</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
</context>
<context>
    <name>CountersPane</name>
    <message>
        <source>Take from</source>
        <translation>取自</translation>
    </message>
    <message>
        <source>one pile</source>
        <translation>一堆</translation>
    </message>
    <message>
        <source>both piles</source>
        <translation>两堆</translation>
    </message>
</context>
<context>
    <name>CountersPicture</name>
    <message>
        <source>%1 from pile %2</source>
        <translation>从第 %2 堆取 %1 个</translation>
    </message>
    <message>
        <source>Too many counters to show</source>
        <translation>石子太多，无法显示</translation>
    </message>
</context>
<context>
    <name>Cram</name>
    <message>
        <source>Cram</source>
        <translation>填骨牌（Cram）</translation>
    </message>
    <message>
        <source>Fill a board with dominoes, and lay the last one.</source>
        <translation>用骨牌填棋盘，争取放下最后一块。</translation>
    </message>
    <message>
        <source>Write rows × columns, as in 4x5, or the rows with . for a free square and # for a covered one, as in ...|.#.|...</source>
        <translation>写出行数 × 列数，如 4x5；或逐行写出，用 . 表示空格，用 # 表示已盖住的格子，如 ...|.#.|...</translation>
    </message>
    <message>
        <source>That square is covered.</source>
        <translation>那一格已被盖住。</translation>
    </message>
    <message>
        <source>Now click a free square next to it.</source>
        <translation>再点击它旁边的一个空格。</translation>
    </message>
    <message>
        <source>No domino fits there.</source>
        <translation>那里放不下骨牌。</translation>
    </message>
    <message>
        <source>A domino covers two squares that share a side.</source>
        <translation>一块骨牌要盖住有公共边的两个格子。</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>旋转半圈</translation>
    </message>
    <message>
        <source>Turn the free squares half way round the cross: they look the same. So every domino (1) has a twin (2). The other player always answers with the twin, and the player to move runs out first.</source>
        <translation>把空格绕叉号旋转半圈，看起来和原来一样。所以每块骨牌（1）都有一块孪生牌（2）。对手总是用孪生牌应对，轮到走的一方就会先无处可放。</translation>
    </message>
    <message>
        <source>A player can copy every move if a half turn gives every domino a twin. Here it does not, and no move makes it so.</source>
        <translation>如果旋转半圈后每块骨牌都有孪生牌，一方就能模仿对手的每一步。这里不是这样，也没有哪一步能让它变成这样。</translation>
    </message>
    <message>
        <source>Lay the marked domino. Then the free squares look the same after a half turn round the cross. From there on, answer every domino with its twin, and you win.</source>
        <translation>放下标出的骨牌。这样，空格绕叉号旋转半圈后就和原来一样。之后对手每放一块，你就放它的孪生牌，便能获胜。</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>No domino joins two regions, so each is a game of its own, with a Grundy value.</source>
        <translation>骨牌不能跨两个区域，所以每个区域都是一个独立的游戏，各有一个 Grundy 值。</translation>
    </message>
    <message>
        <source>Add the values in binary, without carrying. The player to move loses exactly when the sum is 0.</source>
        <translation>把各值写成二进制，做不进位的加法。和为 0 时轮到走的一方必败，否则必胜。</translation>
    </message>
    <message>
        <source>A region marked ? is too large to work out quickly.</source>
        <translation>标有 ? 的区域太大，无法很快算出。</translation>
    </message>
    <message>
        <source>A trap</source>
        <translation>一个陷阱</translation>
    </message>
    <message>
        <source>Looking the same is not enough. After domino 1, what is left looks the same after a half turn. But domino 2 lies on the cross, so it is its own twin. It has no answer, and it wins.</source>
        <translation>光是看起来一样还不够。放下骨牌 1 后，剩下的部分旋转半圈和原来一样。但骨牌 2 正压在叉号上，它的孪生牌就是它自己。这一步无法模仿，放它的一方获胜。</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>旋转四分之一圈</translation>
    </message>
    <message>
        <source>A quarter turn also keeps this board as it is, but it is no way to copy. It takes domino 1 to domino 2, yet not 2 back to 1. So answering 1 with 2 breaks the pattern, and here it throws the win away.</source>
        <translation>这个棋盘旋转四分之一圈也不变，但不能靠它来模仿。它把骨牌 1 转到骨牌 2，却不会把 2 转回 1。所以用 2 应对 1 会破坏对称，在这里还会错失胜机。</translation>
    </message>
    <message>
        <source>Take turns to lay a domino on two free squares, across or down.</source>
        <translation>两人轮流把一块骨牌放在两个空格上，横放竖放都可以。</translation>
    </message>
    <message>
        <source>Whoever lays the last domino wins.</source>
        <translation>谁放下最后一块骨牌，谁就获胜。</translation>
    </message>
    <message>
        <source>Click a square, and a second if there is a choice. Or drag across both.</source>
        <translation>点击一个格子；如果有多种放法，再点击第二个。也可以从一格拖到另一格。</translation>
    </message>
</context>
<context>
    <name>CramSolver</name>
    <message>
        <source>A region of the board is too large to work out.</source>
        <translation>棋盘上有一个区域太大，无法算出。</translation>
    </message>
</context>
<context>
    <name>DecisionsCount</name>
    <message>
        <source>A turn is a real decision if some of its moves are better than others. Here that holds for %1 of the %2 turns that can arise, whoever starts.</source>
        <translation>如果一个回合的走法有好有坏，它就是真正的抉择。把双方先走的情况都算上，这里可能出现 %2 个回合，其中 %1 个是这样。</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>With no move</source>
        <translation>无步可走的</translation>
    </message>
    <message>
        <source>With just one move</source>
        <translation>只有一种走法的</translation>
    </message>
    <message>
        <source>With moves that are all as good</source>
        <translation>各种走法一样好的</translation>
    </message>
    <message>
        <source>Real decisions</source>
        <translation>真正的抉择</translation>
    </message>
    <message>
        <source>Moves in the longest game</source>
        <translation>最长对局的步数</translation>
    </message>
    <message>
        <source>This game is too large to go through. Try a smaller position.</source>
        <translation>这个游戏太大，无法逐一查看。请试试小一些的局面。</translation>
    </message>
    <message>
        <source>How often does the choice matter?</source>
        <translation>有多少时候选择很重要？</translation>
    </message>
    <message>
        <source>Give a game and a small position, as in nim 3,4,5.</source>
        <translation>请给出一个游戏和一个小局面，如 nim 3,4,5。</translation>
    </message>
</context>
<context>
    <name>DiscoverCard</name>
    <message>
        <source>Marks</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>筛法</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Clear the sieve</source>
        <translation>清除筛法结果</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>发现</translation>
    </message>
</context>
<context>
    <name>Domineering</name>
    <message>
        <source>Domineering</source>
        <translation>横竖骨牌（Domineering）</translation>
    </message>
    <message>
        <source>One lays dominoes vertically, the other horizontally.</source>
        <translation>一方竖着放骨牌，另一方横着放。</translation>
    </message>
    <message>
        <source>Write rows × columns, as in 4x5, or the rows with . for a free square and # for a covered one, as in ...|.#.|...</source>
        <translation>写出行数 × 列数，如 4x5；或逐行写出，用 . 表示空格，用 # 表示已盖住的格子，如 ...|.#.|...</translation>
    </message>
    <message>
        <source>Left (vertical)</source>
        <translation>左方（竖）</translation>
    </message>
    <message>
        <source>Right (horizontal)</source>
        <translation>右方（横）</translation>
    </message>
    <message>
        <source>That square is covered.</source>
        <translation>那一格已被盖住。</translation>
    </message>
    <message>
        <source>Now click the free square above or below it.</source>
        <translation>再点击它上方或下方的空格。</translation>
    </message>
    <message>
        <source>Now click the free square to its left or right.</source>
        <translation>再点击它左边或右边的空格。</translation>
    </message>
    <message>
        <source>Left needs two free squares, one above the other.</source>
        <translation>左方需要上下相邻的两个空格。</translation>
    </message>
    <message>
        <source>Right needs two free squares side by side.</source>
        <translation>右方需要左右相邻的两个空格。</translation>
    </message>
    <message>
        <source>Take turns to lay a domino on two free squares. Left’s dominoes are vertical, and Right’s are horizontal.</source>
        <translation>两人轮流把一块骨牌放在两个空格上。左方竖着放，右方横着放。</translation>
    </message>
    <message>
        <source>Whoever has no room for a domino loses.</source>
        <translation>谁没有地方放骨牌，谁就输。</translation>
    </message>
    <message>
        <source>Click a square, and a second if there is a choice. Or drag across both.</source>
        <translation>点击一个格子；如果有多种放法，再点击第二个。也可以从一格拖到另一格。</translation>
    </message>
</context>
<context>
    <name>EarlierGamesDialog</name>
    <message>
        <source>Earlier games</source>
        <translation>以前的对局</translation>
    </message>
    <message>
        <source>Whatever you played, set up or marked is kept here when something else takes its place.</source>
        <translation>你下过、摆过或标记过的内容，被别的内容替换时都会保留在这里。</translation>
    </message>
    <message>
        <source>&amp;Forget it</source>
        <translation>删除(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Bring it back</source>
        <translation>找回(&amp;B)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>EarlyValues</name>
    <message>
        <source>Left wins</source>
        <translation>左方胜</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>右方胜</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>谁先走谁胜</translation>
    </message>
    <message>
        <source>Whoever starts loses</source>
        <translation>谁先走谁输</translation>
    </message>
    <message>
        <source>Give a day, from 0 to 3.</source>
        <translation>请给出第几天，从 0 到 3。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The output could not be written: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>The file %1 could not be written: %2</source>
        <translation>无法写入文件 %1：%2</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>This needs about %1 MB of memory, which is more than is available. Ask for a smaller range.</source>
        <translation>这需要约 %1 MB 内存，超出了可用内存。请缩小范围。</translation>
    </message>
    <message>
        <source>Memory ran out. Ask for a smaller range.</source>
        <translation>内存已耗尽。请缩小范围。</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>内部错误：%1</translation>
    </message>
    <message>
        <source>Unknown language %1. The languages are: %2.</source>
        <translation>未知语言 %1。可用语言：%2。</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>Imagine folding your board along the diagonal through the corner. What do you notice?</source>
        <translation>想象把棋盘沿着经过角落的对角线对折。你发现了什么？</translation>
    </message>
    <message>
        <source>Cold squares land on cold squares: if (x, y) is cold, so is (y, x).</source>
        <translation>冷格与冷格重合：如果 (x, y) 是冷格，那么 (y, x) 也是。</translation>
    </message>
    <message>
        <source>The two halves differ: %1 is cold, but its mirror image is not.</source>
        <translation>两半不一样：%1 是冷格，但它的镜像不是。</translation>
    </message>
    <message>
        <source>The counts from left to right are %1.</source>
        <translation>从左到右的个数依次是 %1。</translation>
    </message>
    <message>
        <source>No column has two, because the upper one could move to the lower one.</source>
        <translation>没有哪一列有两个，否则从上面那个就能走到下面那个。</translation>
    </message>
    <message>
        <source>Count the cold squares in each column. What do you notice? Can you say why?</source>
        <translation>数一数每一列的冷格。你发现了什么？能说出原因吗？</translation>
    </message>
    <message>
        <source>The differences are %1.</source>
        <translation>差依次是 %1。</translation>
    </message>
    <message>
        <source>In pair n the difference is n.</source>
        <translation>第 n 对的差是 n。</translation>
    </message>
    <message>
        <source>Read down the column y − x. What do you notice?</source>
        <translation>从上往下看 y − x 这一列。你发现了什么？</translation>
    </message>
    <message>
        <source>Read down the column y/x. What do you notice? What would you expect far from the corner?</source>
        <translation>从上往下看 y/x 这一列。你发现了什么？你猜离角落很远时会怎样？</translation>
    </message>
    <message>
        <source>The ratios wobble less and less, and come close to the golden ratio, 1.618…</source>
        <translation>比值的波动越来越小，逐渐接近黄金比 1.618…</translation>
    </message>
    <message>
        <source>No pattern is known for this rule. Accept any observation that fits the table.</source>
        <translation>此规则下还没有已知的规律。只要与表格相符，任何发现都算对。</translation>
    </message>
    <message>
        <source>Far from the corner the ratios come close to %1 (proved).</source>
        <translation>离角落很远时，比值接近 %1（已证明）。</translation>
    </message>
    <message>
        <source>Far from the corner the ratios seem to gather near %1 (estimated).</source>
        <translation>离角落很远时，比值似乎聚集在 %1 附近（估计）。</translation>
    </message>
    <message>
        <source>A 0 means that the column’s cold square lies above the board.</source>
        <translation>0 表示该列的冷格在棋盘上方。</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Blocking Wythoff</source>
        <translation>封锁威佐夫博弈</translation>
    </message>
    <message>
        <source>Move as a queen, but first your opponent may block any k − 1 of your moves.</source>
        <translation>按皇后的走法走，但对手可以先封锁你的任意 k − 1 种走法。</translation>
    </message>
    <message>
        <source>Counting cold options</source>
        <translation>数一数冷后继格</translation>
    </message>
    <message>
        <source>A square is cold when it has fewer than k = %1 cold options, for then all can be blocked. This one has %2.</source>
        <translation>若一个格子的冷后继格少于 k = %1 个，它们就能全被封锁，该格便是冷格。此格有 %2 个。</translation>
    </message>
    <message>
        <source>The slides parallel to %1/%2 repeat too slowly: the least common multiple of their lengths may be at most %3.</source>
        <translation>与 %1/%2 平行的滑行周期太长：其步长的最小公倍数至多为 %3。</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Move as a rook, or by any multiple of a slide, or once by a leap; each may be mirrored.</source>
        <translation>按车的走法走，或走某个滑行的任意倍，或跳跃一次；每种走法均可取镜像。</translation>
    </message>
    <message>
        <source>So %1 is cold.</source>
        <translation>所以 %1 是冷格。</translation>
    </message>
    <message>
        <source>So %1 is hot.</source>
        <translation>所以 %1 是热格。</translation>
    </message>
    <message>
        <source>The cold pairs are %1.</source>
        <translation>冷数对为 %1。</translation>
    </message>
    <message>
        <source>These piles differ by %1, which is no multiple of %2.</source>
        <translation>这两堆相差 %1，不是 %2 的倍数。</translation>
    </message>
    <message>
        <source>These piles differ by %1, as only the pair with n = %2 does. That pair is %3.</source>
        <translation>这两堆相差 %1，只有 n = %2 的数对才有这个差。该数对是 %3。</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>The greedy rule</source>
        <translation>贪心法则</translation>
    </message>
    <message>
        <source>Pair n starts with the least number not yet used, and adds %1 for its partner. Every number is used once: %2 in pair %3, which is %4.</source>
        <translation>第 n 对以尚未用过的最小数开头，加上 %1 即得它的配对数。每个数都用到一次：%2 在第 %3 对，即 %4。</translation>
    </message>
    <message>
        <source>The sieve</source>
        <translation>筛法</translation>
    </message>
    <message>
        <source>Each row and each column has one cold square: the first from which no earlier cold square can be reached. The pile %1 is paired with %2.</source>
        <translation>每行每列各有一个冷格：即第一个走不到任何已有冷格的格子。%1 与 %2 配对。</translation>
    </message>
    <message>
        <source>Diagonal blocking</source>
        <translation>对角封锁</translation>
    </message>
    <message>
        <source>Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that take equally from both piles.</source>
        <translation>按 m-威佐夫博弈的走法走，但对手可以先封锁 p − 1 种从两堆等量取子的走法。</translation>
    </message>
    <message>
        <source>Generalized diagonal (GDWN)</source>
        <translation>广义对角（GDWN）</translation>
    </message>
    <message>
        <source>Move as a queen, or take any multiple of p from one pile with the same multiple of q from the other.</source>
        <translation>按皇后的走法走，或从一堆取 p 的任意倍，同时从另一堆取 q 的相同倍数。</translation>
    </message>
    <message>
        <source>p must be less than q, as in gdwn:1,2.</source>
        <translation>p 必须小于 q，如 gdwn:1,2。</translation>
    </message>
    <message>
        <source>Imitation Nim</source>
        <translation>模仿尼姆</translation>
    </message>
    <message>
        <source>Take from one pile. After t is taken from the smaller pile, taking t to t + m − 1 from the larger imitates, which is allowed only p − 1 times running.</source>
        <translation>从一堆中取子。一方从较小堆取 t 个后，另一方从较大堆取 t 到 t + m − 1 个即为模仿；至多可连续模仿 p − 1 次。</translation>
    </message>
    <message>
        <source>Zero stands apart: it pairs only with zero.</source>
        <translation>零是特例：它只与零配对。</translation>
    </message>
    <message>
        <source>The smaller pile ends in an odd number of zeros, so its partner is its digits moved up one place: %1.</source>
        <translation>较小堆末尾有奇数个零，所以把它的各位数字左移一位即得配对数：%1。</translation>
    </message>
    <message>
        <source>The smaller pile uses the 2 but not the 4, so its partner is its digits moved up one place, plus 5: %1.</source>
        <translation>较小堆的表示用到 2 而没有用到 4，所以把它的各位数字左移一位再加 5 即得配对数：%1。</translation>
    </message>
    <message>
        <source>By its digits the smaller pile starts no pair: it is the partner of a smaller number.</source>
        <translation>从各位数字看，较小堆不是任何数对的第一个数：它是某个更小的数的配对数。</translation>
    </message>
    <message>
        <source>Lucas digits (observed, not proved)</source>
        <translation>卢卡斯表示（观察所得，未证明）</translation>
    </message>
    <message>
        <source>Lucas game</source>
        <translation>卢卡斯博弈</translation>
    </message>
    <message>
        <source>Move as a queen, or take 1 from the smaller pile with 2 from the larger, or take everything when the piles differ by one.</source>
        <translation>按皇后的走法走，或从较小堆取 1 个并从较大堆取 2 个，或在两堆相差一个时全部取走。</translation>
    </message>
    <message>
        <source>Maharaja Nim</source>
        <translation>大君尼姆（Maharaja）</translation>
    </message>
    <message>
        <source>Move toward the corner as a queen, or leap as a knight.</source>
        <translation>按皇后的走法或马的跳法朝角落走。</translation>
    </message>
    <message>
        <source>Modulo Wythoff</source>
        <translation>模威佐夫博弈</translation>
    </message>
    <message>
        <source>Take from both piles in amounts that differ by less than m, or from one pile an amount whose remainder modulo m·p is less than m.</source>
        <translation>从两堆取子，所取数量之差小于 m；或从一堆取子，所取数量除以 m·p 的余数小于 m。</translation>
    </message>
    <message>
        <source>m-Wythoff</source>
        <translation>m-威佐夫博弈</translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by less than m.</source>
        <translation>从一堆取子；或从两堆取子，所取数量之差小于 m。</translation>
    </message>
    <message>
        <source>Equal piles</source>
        <translation>两堆相等</translation>
    </message>
    <message>
        <source>A square is cold when its piles are equal: whatever is taken from one, the reply takes from the other.</source>
        <translation>两堆相等的格子是冷格：一方从一堆取多少，另一方就从另一堆取多少。</translation>
    </message>
    <message>
        <source>The rule of wide gaps</source>
        <translation>大间隔法则</translation>
    </message>
    <message>
        <source>Go up through the numbers used so far until the next is missing or more than %1 away, and add %1: that starts pair n. Its partner is %2·n larger. The last pair to start at or below %3 is pair %4, which is %5.</source>
        <translation>从小到大查看已用过的数，直到没有下一个数或与下一个数相差超过 %1，再加上 %1，即得第 n 对的第一个数。它的配对数比它大 %2·n。第一个数不超过 %3 的最后一对是第 %4 对，即 %5。</translation>
    </message>
    <message>
        <source>NIM(a, b)</source>
        <translation>NIM(a, b)</translation>
    </message>
    <message>
        <source>Take two amounts that differ by less than a, or of which one is less than b.</source>
        <translation>从两堆所取的数量之差小于 a，或其中一个数量小于 b。</translation>
    </message>
    <message>
        <source>Rook blocking</source>
        <translation>车步封锁</translation>
    </message>
    <message>
        <source>Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that take at least m from one pile alone.</source>
        <translation>按 m-威佐夫博弈的走法走，但对手可以先封锁 p − 1 种只从一堆取至少 m 个的走法。</translation>
    </message>
    <message>
        <source>l must be less than p, as in shifted:1,2,1.</source>
        <translation>l 必须小于 p，如 shifted:1,2,1。</translation>
    </message>
    <message>
        <source>The shift</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Of those pairs and their mirror images, only the ones with %1 count on this board. Here %2.</source>
        <translation>在这些数对及其镜像中，只有满足 %1 的才在此棋盘上算数。这里 %2。</translation>
    </message>
    <message>
        <source>Shifted board</source>
        <translation>平移棋盘</translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by less than m·p, on a board that lacks a corner m·l wide and m·(p − l) high.</source>
        <translation>从一堆取子；或从两堆取子，所取数量之差小于 m·p。棋盘缺去宽 m·l、高 m·(p − l) 的一角。</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>斐波那契表示</translation>
    </message>
    <message>
        <source>A pair is cold when the smaller pile ends in an even number of zeros, and the larger is the same digits with one more zero.</source>
        <translation>若较小堆末尾有偶数个零，且在它末尾再添一个零恰好得到较大堆，则这一对是冷数对。</translation>
    </message>
    <message>
        <source>Here the number of zeros is %1, which is odd.</source>
        <translation>这里末尾有 %1 个零，是奇数个。</translation>
    </message>
    <message>
        <source>Here the number of zeros is %1, and one more zero makes %2.</source>
        <translation>这里末尾有 %1 个零，再添一个零得到 %2。</translation>
    </message>
    <message>
        <source>Wythoff’s game</source>
        <translation>威佐夫博弈</translation>
    </message>
    <message>
        <source>The queen moves any distance left, down, or diagonally toward the corner.</source>
        <translation>皇后可以向左、向下或沿对角线朝角落走任意多格。</translation>
    </message>
    <message>
        <source>Working outward</source>
        <translation>从角落向外推</translation>
    </message>
    <message>
        <source>Start in the corner, and decide each square after all the squares that it can move to.</source>
        <translation>从角落开始；先判定一个格子能走到的所有格子，再判定这个格子。</translation>
    </message>
    <message>
        <source>No move from here reaches a cold square, so this one is cold.</source>
        <translation>从这里怎么走都到不了冷格，所以这是冷格。</translation>
    </message>
    <message>
        <source>A move from here reaches a cold square, so this one is hot.</source>
        <translation>从这里有一种走法能到达冷格，所以这是热格。</translation>
    </message>
    <message>
        <source>Your own formula</source>
        <translation>自定义公式</translation>
    </message>
    <message>
        <source>Take i from pile x and j from pile y, wherever a condition that you type holds.</source>
        <translation>只要你输入的条件成立，就可以从 x 堆取 i 个、从 y 堆取 j 个。</translation>
    </message>
    <message>
        <source>The rook’s game</source>
        <translation>车的游戏</translation>
    </message>
    <message>
        <source>The queen moves like a rook, left or down. It is Nim with two piles.</source>
        <translation>皇后像车一样走，向左或向下。这就是两堆石子的尼姆博弈。</translation>
    </message>
</context>
<context>
    <name>FigureDialog</name>
    <message>
        <source>Export a figure</source>
        <translation>导出插图</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>图表(&amp;C)</translation>
    </message>
    <message>
        <source>Si&amp;ze in pixels</source>
        <translation>像素尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>横轴(&amp;A)</translation>
    </message>
    <message>
        <source>Across, from</source>
        <translation>横轴起点</translation>
    </message>
    <message>
        <source>Across, to</source>
        <translation>横轴终点</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>纵轴(&amp;U)</translation>
    </message>
    <message>
        <source>Up, from</source>
        <translation>纵轴起点</translation>
    </message>
    <message>
        <source>Up, to</source>
        <translation>纵轴终点</translation>
    </message>
    <message>
        <source>Lo&amp;garithmic axis</source>
        <translation>对数坐标轴(&amp;G)</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation>对比(&amp;W)</translation>
    </message>
    <message>
        <source>Col&amp;ours</source>
        <translation>配色(&amp;O)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>&amp;Beams</source>
        <translation>射线(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Their labels</source>
        <translation>射线的标签(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Queen</source>
        <translation>皇后(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>Ca&amp;ption</source>
        <translation>说明文字(&amp;P)</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>FigureOptions</name>
    <message>
        <source>%1 is no end for this axis: write a number such as 1.5, of at most nine digits.</source>
        <translation>%1 不能作为此坐标轴的端点：请写一个至多九位的数，如 1.5。</translation>
    </message>
    <message>
        <source>Grundy value %1</source>
        <translation>Grundy 值 %1</translation>
    </message>
    <message>
        <source>A range must end above its start, and %1 is not above %2.</source>
        <translation>范围的终点必须大于起点，而 %1 不大于 %2。</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>斜率 %1</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>The printer could not be opened.</source>
        <translation>无法打开打印机。</translation>
    </message>
    <message>
        <source>The caption is too long for a picture: the limit is %1 characters.</source>
        <translation>说明文字太长，无法放进图片：上限是 %1 个字符。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>打印机没有接收这些页面。</translation>
    </message>
    <message>
        <source>%1 has an unknown ending: use .png, .svg, .pdf or .tex.</source>
        <translation>%1 的扩展名无法识别：请使用 .png、.svg、.pdf 或 .tex。</translation>
    </message>
    <message>
        <source>The figure has more than %1 shapes, which is too many for TeX. Save it as PDF, or choose a smaller range.</source>
        <translation>插图中的图形超过 %1 个，TeX 处理不了这么多。请保存为 PDF，或选择更小的范围。</translation>
    </message>
    <message>
        <source>The caption is too long for a picture: the limit is %1 lines.</source>
        <translation>说明文字太长，无法放进图片：上限是 %1 行。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>The file %1 already exists. Replace it?</source>
        <translation>文件 %1 已存在。要替换它吗？</translation>
    </message>
</context>
<context>
    <name>FindingsPanel</name>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>统计内容</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>统计结果</translation>
    </message>
</context>
<context>
    <name>FlipRow</name>
    <message>
        <source>%1 is neither H for heads nor T for tails.</source>
        <translation>%1 既不是 H（正面），也不是 T（反面）。</translation>
    </message>
    <message>
        <source>Give from 1 to %1 coins.</source>
        <translation>请给出 1 到 %1 枚硬币。</translation>
    </message>
    <message>
        <source>%1 has a gap that could mean an empty place, or two boards. Leave it out, or put one between all the signs.</source>
        <translation>%1 中的空隙可能表示空位，也可能表示两个棋盘。请去掉它，或在所有符号之间都加上空隙。</translation>
    </message>
</context>
<context>
    <name>FormulaWords</name>
    <message>
        <source>%1 is unknown. The words are %2.</source>
        <translation>无法识别 %1。可用的词：%2。</translation>
    </message>
    <message>
        <source>A number, a letter such as i, or a condition is expected here.</source>
        <translation>这里应是一个数、一个字母（如 i）或一个条件。</translation>
    </message>
    <message>
        <source>A sign such as * or &lt;, “and”, “or”, or the end is expected before %1.</source>
        <translation>%1 之前应是 * 或 &lt; 这样的符号、“and”、“or”，或者公式到此结束。</translation>
    </message>
    <message>
        <source>An opening bracket is expected here.</source>
        <translation>这里应是左括号。</translation>
    </message>
    <message>
        <source>A closing bracket is expected here.</source>
        <translation>这里应是右括号。</translation>
    </message>
    <message>
        <source>A comma and a second number are expected here.</source>
        <translation>这里应是逗号和第二个数。</translation>
    </message>
    <message>
        <source>%1 is a condition, but a number is expected.</source>
        <translation>%1 是一个条件，但这里需要一个数。</translation>
    </message>
    <message>
        <source>%1 is a number, but a condition is expected. Compare it with another number.</source>
        <translation>%1 是一个数，但这里需要一个条件。请把它与另一个数比较。</translation>
    </message>
    <message>
        <source>A number may have at most 18 digits.</source>
        <translation>一个数至多可有 18 位。</translation>
    </message>
    <message>
        <source>Brackets and signs may lie at most %1 deep.</source>
        <translation>括号和符号至多可嵌套 %1 层。</translation>
    </message>
    <message>
        <source>The formula divides by zero on the square %1, for the move %2.</source>
        <translation>在格子 %1 上，走法为 %2 时，公式中的除数为零。</translation>
    </message>
    <message>
        <source>The formula overflows on the square %1, for the move %2: its numbers may reach 4 × 10^18.</source>
        <translation>在格子 %1 上，走法为 %2 时，公式算出的数太大：其中的数至多为 4 × 10^18。</translation>
    </message>
    <message>
        <source>The formula has a negative exponent on the square %1, for the move %2.</source>
        <translation>在格子 %1 上，走法为 %2 时，公式中出现负指数。</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters, besides spaces.</source>
        <translation>公式至多可有 %1 个字符（不计空格）。</translation>
    </message>
    <message>
        <source>Column %1 of the formula: %2</source>
        <translation>公式的第 %1 个字符：%2</translation>
    </message>
    <message>
        <source>%1 allows no move: i and j are what a move takes, and it cannot add counters.</source>
        <translation>%1 不允许任何走法：i 和 j 是一步取走的数量，走一步不能增加棋子。</translation>
    </message>
    <message>
        <source>The formula takes the root of a negative number on the square %1, for the move %2.</source>
        <translation>公式在格子 %1、走法 %2 处对负数开方。</translation>
    </message>
    <message>
        <source>A claim is about squares, not moves: write it with x and y alone.</source>
        <translation>猜想说的是格子，不是走法：请只用 x 和 y 来写。</translation>
    </message>
</context>
<context>
    <name>FullValueDialog</name>
    <message>
        <source>Every digit</source>
        <translation>完整数字</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>GameSheetWriter</name>
    <message>
        <source>With one pile, from which sizes does the player to move lose? What is the pattern?</source>
        <translation>只有一堆时，石子数是多少，轮到走的一方就会输？有什么规律？</translation>
    </message>
    <message>
        <source>With two piles, when does the player to move lose? Can you say why?</source>
        <translation>有两堆时，轮到走的一方什么时候会输？你能说出原因吗？</translation>
    </message>
    <message>
        <source>When the piles are equal: the other player copies each move on the other pile.</source>
        <translation>两堆一样多的时候：对方会在另一堆上模仿每一步。</translation>
    </message>
    <message>
        <source>Split the piles into groups of 1, 2, 4 and 8, with no size twice in a pile. What do the lost positions share?</source>
        <translation>把各堆分成 1、2、4、8 个一组，同一堆里每种大小最多一组。必败的局面有什么共同点？</translation>
    </message>
    <message>
        <source>Every size of group comes in pairs. The sum in binary, without carrying, is 0.</source>
        <translation>每种大小的组都成对出现。二进制不进位相加，和为 0。</translation>
    </message>
    <message>
        <source>On an empty 4 × 4 board the second player can always win. How?</source>
        <translation>在空的 4 × 4 棋盘上，后手总能获胜。该怎么走？</translation>
    </message>
    <message>
        <source>By copying: lay the domino that a half turn of the board makes of the last one.</source>
        <translation>靠模仿：把棋盘旋转半圈，上一块骨牌转到哪里，就放在哪里。</translation>
    </message>
    <message>
        <source>Which kind of room can only the vertical player use? Why is it worth making?</source>
        <translation>什么样的空位只有竖着放的一方能用？为什么值得留出这样的空位？</translation>
    </message>
    <message>
        <source>Two free squares, one above the other, with none free beside them. It is a spare move that the other player cannot spoil.</source>
        <translation>上下相连的两个空格，左右都没有空格。这是富余的一步，对方破坏不了。</translation>
    </message>
    <message>
        <source>1. Find a winning move</source>
        <translation>1. 找出必胜走法</translation>
    </message>
    <message>
        <source>You lay the vertical dominoes, and it is your move.</source>
        <translation>你竖着放骨牌，现在轮到你走。</translation>
    </message>
    <message>
        <source>It is your move.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Mark a move that wins, or write “none”.</source>
        <translation>标出一种必胜走法，或写上“没有”。</translation>
    </message>
    <message>
        <source>2. What do you notice?</source>
        <translation>2. 你发现了什么？</translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation>对弈用棋盘</translation>
    </message>
    <message>
        <source>Mark the moves with a pencil. One player picks the board, and the other chooses who begins.</source>
        <translation>用铅笔标出每一步。一人选棋盘，另一人决定谁先走。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>There are worksheets for these games: %1.</source>
        <translation>这些游戏有练习单：%1。</translation>
    </message>
</context>
<context>
    <name>GdwnMapDialog</name>
    <message>
        <source>Map of GDWN pairs</source>
        <translation>GDWN 数对总览</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Each cell is the queen’s game with the extra slide (p, q), computed up to x = 1,000,000. Larsson’s conjecture predicts the same squares as Wythoff, one beam, or a split. Click a cell to open that game.</source>
        <translation>每个单元格是加上滑行 (p, q) 的皇后游戏，计算到 x = 1,000,000。Larsson 猜想预测的结果有三种：冷格与威佐夫博弈相同、单条射线或分裂。点击单元格可打开该游戏。</translation>
    </message>
    <message>
        <source>&amp;Largest q</source>
        <translation>q 的最大值(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Cells show</source>
        <translation>单元格显示(&amp;C)</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Colour only: the whole map</source>
        <translation>仅颜色：完整总览</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>A square (x, y)</source>
        <translation>格子 (x, y)</translation>
    </message>
    <message>
        <source>Cold pair number n</source>
        <translation>第 n 个冷数对</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>位置(&amp;W)</translation>
    </message>
</context>
<context>
    <name>GraphPanel</name>
    <message>
        <source>Layout of the picture</source>
        <translation>图的布局</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>所有走法</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Tree of moves</source>
        <translation>走法树</translation>
    </message>
</context>
<context>
    <name>GraphPicture</name>
    <message>
        <source>%1 more hot</source>
        <translation>另有 %1 个热格</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>… %1 to go</source>
        <translation>… 还剩 %1 步</translation>
    </message>
    <message>
        <source>… and so on</source>
        <translation>… 依此类推</translation>
    </message>
    <message>
        <source>Moves left under best play: %1.</source>
        <translation>最优走法下的剩余步数：%1。</translation>
    </message>
    <message>
        <source>Real decisions, where some move wins and some loses: %1 of the graph’s %2 turns.</source>
        <translation>真正的抉择（有的走法胜、有的走法负）：图中 %2 个回合里有 %1 个。</translation>
    </message>
    <message>
        <source>The graph is too large to count its real decisions.</source>
        <translation>走法图太大，无法统计真正的抉择。</translation>
    </message>
    <message>
        <source>The graph is too large to count the moves left or its real decisions.</source>
        <translation>走法图太大，无法统计剩余步数和真正的抉择。</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>走法图</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>The board has no squares.</source>
        <translation>棋盘上没有格子。</translation>
    </message>
    <message>
        <source>Row %1 holds %2, which is no kind of square here.</source>
        <translation>第 %1 行含有 %2，它在这里不表示任何格子。</translation>
    </message>
    <message>
        <source>Row %1 is not as long as row 1.</source>
        <translation>第 %1 行与第 1 行不一样长。</translation>
    </message>
    <message>
        <source>That size has no usual start, so it does not say where the pieces stand.</source>
        <translation>这个大小没有常用的开局，因此无法确定棋子的位置。</translation>
    </message>
    <message>
        <source>Row %1 does not begin below the row above it. Write a sign for every square.</source>
        <translation>第 %1 行的开头没有与上一行对齐。请为每个格子写一个符号。</translation>
    </message>
    <message>
        <source>Row %1 is empty. Write one board, with a sign for every square.</source>
        <translation>第 %1 行是空的。请只写一个棋盘，并为每个格子写一个符号。</translation>
    </message>
    <message>
        <source>The gap in %1 could mean an empty square. Leave it out, or write a dot.</source>
        <translation>%1 中的空隙可能表示空格子。请去掉它，或写一个点。</translation>
    </message>
    <message>
        <source>A board has at most %1 squares.</source>
        <translation>棋盘最多有 %1 格。</translation>
    </message>
    <message>
        <source>A board is missing before or after a +.</source>
        <translation>+ 的前面或后面缺少棋盘。</translation>
    </message>
    <message>
        <source>Laid side by side, these boards need more than %1 squares.</source>
        <translation>这些棋盘并排放在一起需要超过 %1 格。</translation>
    </message>
</context>
<context>
    <name>GrundyPanel</name>
    <message>
        <source>Show on the board</source>
        <translation>在棋盘上显示</translation>
    </message>
    <message>
        <source>Light up the value</source>
        <translation>高亮数值</translation>
    </message>
    <message>
        <source>Value to light up</source>
        <translation>要高亮的值</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>HandoutDialog</name>
    <message>
        <source>Page for pupils</source>
        <translation>学生网页</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>内容(&amp;W)：</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Your notes are never in the page, but the answers are. It is for practice, and not for an examination.</source>
        <translation>网页里绝不会有你的备注，但含有答案。它适合练习，不适合考试。</translation>
    </message>
    <message>
        <source>&amp;Try it in the browser</source>
        <translation>在浏览器中试用(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>HandoutWords</name>
    <message>
        <source>the pile</source>
        <translation>这一堆</translation>
    </message>
    <message>
        <source>pile %1</source>
        <translation>第 %1 堆</translation>
    </message>
    <message>
        <source>Type how many to take.</source>
        <translation>输入要取走多少个。</translation>
    </message>
</context>
<context>
    <name>HeapGame</name>
    <message>
        <source>Take at least one counter.</source>
        <translation>至少要取一个石子。</translation>
    </message>
    <message>
        <source>Pile %1 holds only %2.</source>
        <translation>第 %1 堆只有 %2 个。</translation>
    </message>
</context>
<context>
    <name>Heaps</name>
    <message>
        <source>Number %1 of the list is missing.</source>
        <translation>列表中缺少第 %1 个数。</translation>
    </message>
    <message>
        <source>%1 seems to have thousands separators: write the digits without them.</source>
        <translation>%1 似乎带有千位分隔符：请去掉分隔符，只写数字。</translation>
    </message>
    <message>
        <source>Give from %1 to %2 piles.</source>
        <translation>请给出 %1 到 %2 堆。</translation>
    </message>
    <message>
        <source>It is not clear whether the %1 on the first line counts the others. Write all the numbers on one line.</source>
        <translation>无法确定第一行的 %1 是否表示其余数的个数。请把所有数写在同一行。</translation>
    </message>
    <message>
        <source>It is not clear whether %1 is one number or two. Use one kind of separator, and no thousands separators or fractions.</source>
        <translation>无法确定 %1 是一个数还是两个数。请只用一种分隔符，不要用千位分隔符或小数。</translation>
    </message>
    <message>
        <source>The piles may have %1 digits in all.</source>
        <translation>各堆的位数合计最多为 %1。</translation>
    </message>
</context>
<context>
    <name>HeapsPicture</name>
    <message>
        <source>pile %1</source>
        <translation>第 %1 堆</translation>
    </message>
</context>
<context>
    <name>HelpWords</name>
    <message>
        <source>Stop presenting, drawing or selecting</source>
        <translation>结束演示、绘图或选择</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>About Wythoff</source>
        <translation>关于 Wythoff</translation>
    </message>
    <message>
        <source>Play, explore and teach Wythoff’s game and its variants.</source>
        <translation>威佐夫博弈及其变体的对弈、探索与教学。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty. Built with Qt %1 and GMP %2.</source>
        <translation>本程序是依据 GNU 通用公共许可证第 3 版发布的自由软件，不提供任何担保。使用 Qt %1 和 GMP %2 构建。</translation>
    </message>
    <message>
        <source>The Spanish, Chinese and Persian texts are model-translated.</source>
        <translation>西班牙语、中文和波斯语文本由模型翻译。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Wythoff</source>
        <translation>关于 Wythoff(&amp;A)</translation>
    </message>
</context>
<context>
    <name>InfinitesimalsWords</name>
    <message>
        <source>%1 is no infinitesimal: play in it does not always end at 0.</source>
        <translation>%1 不是无穷小量：它的对局并不总是停在 0。</translation>
    </message>
    <message>
        <source>An infinitesimal is smaller than any positive fraction, and each is added to every value born by day 3. It never changes the number at which play ends, but where that is 0 it can change who wins.</source>
        <translation>无穷小量比任何正分数都小。这里把每个无穷小量分别加到第 3 天为止诞生的每个值上。它从不改变对局停在哪个数，但当这个数是 0 时，它可能改变胜负。</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>相加次数</translation>
    </message>
    <message>
        <source>Play ends at another number</source>
        <translation>对局停在另一个数</translation>
    </message>
    <message>
        <source>The temperature changes</source>
        <translation>温度改变</translation>
    </message>
    <message>
        <source>Who wins changes</source>
        <translation>胜负改变</translation>
    </message>
    <message>
        <source>… by adding %1</source>
        <translation>……其中因加上 %1 而改变的</translation>
    </message>
    <message>
        <source>Values whose play can end at 0</source>
        <translation>对局可能停在 0 的值</translation>
    </message>
    <message>
        <source>Values whose winner changes</source>
        <translation>胜负发生改变的值</translation>
    </message>
    <message>
        <source>What can a tiny game change?</source>
        <translation>极小的游戏能改变什么？</translation>
    </message>
    <message>
        <source>Give up to 20 infinitesimals, with spaces only between them.</source>
        <translation>请给出最多 20 个无穷小量，用空格隔开，每个的内部不要有空格。</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>The file is larger than 16 MB, the limit for a game or a lesson.</source>
        <translation>该文件超过了对局或课程 16 MB 的大小上限。</translation>
    </message>
    <message>
        <source>The file is damaged, or is not JSON: %1 in line %2.</source>
        <translation>文件已损坏或不是 JSON：第 %2 行，%1。</translation>
    </message>
    <message>
        <source>The file is JSON, but no saved game or lesson.</source>
        <translation>该文件是 JSON，但不是保存的对局或课程。</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>在 %1 处：%2</translation>
    </message>
    <message>
        <source>this must be %1.</source>
        <translation>此项必须是%1。</translation>
    </message>
    <message>
        <source>this is missing, and must be %1.</source>
        <translation>缺少此项，它必须是%1。</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的数</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a list no longer than %1</source>
        <translation>不超过 %1 项的列表</translation>
    </message>
    <message>
        <source>Line %1 has a letter in an older encoding, such as Windows-1252: save the file as UTF-8.</source>
        <translation>第 %1 行含有旧编码（如 Windows-1252）的字符：请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The file comes from a newer Wythoff: its format is version %1, and this program reads up to version %2.</source>
        <translation>该文件来自更新的 Wythoff：其格式为第 %1 版，而本程序最高只能读取第 %2 版。</translation>
    </message>
    <message>
        <source>A name holds at most %1 characters.</source>
        <translation>名字最多 %1 个字符。</translation>
    </message>
    <message>
        <source>move %1 is illegal. %2</source>
        <translation>第 %1 步不合规则。%2</translation>
    </message>
    <message>
        <source>x and y may be at most %1.</source>
        <translation>x 和 y 至多为 %1。</translation>
    </message>
    <message>
        <source>&quot;to&quot; must lie above and to the right of &quot;from&quot;.</source>
        <translation>&quot;to&quot; 必须位于 &quot;from&quot; 的右上方。</translation>
    </message>
    <message>
        <source>a square, such as [&quot;3&quot;, &quot;5&quot;]</source>
        <translation>格子，如 [&quot;3&quot;, &quot;5&quot;]</translation>
    </message>
    <message>
        <source>The file could not be opened again. %1</source>
        <translation>这个文件将无法再次打开。%1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Give from 2 to %1 answers to choose from.</source>
        <translation>请给出 2 到 %1 个选项。</translation>
    </message>
    <message>
        <source>The right answer must be one of the choices.</source>
        <translation>正确答案必须是选项之一。</translation>
    </message>
    <message>
        <source>An answer to choose holds at most %1 characters.</source>
        <translation>每个选项最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Write a fraction as a decimal, such as 0.5.</source>
        <translation>请把分数写成小数，例如 0.5。</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Edit the lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation>将当前视图添加为步骤</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Use this view</source>
        <translation>使用当前视图</translation>
    </message>
    <message>
        <source>Replaces the step’s scene with what the window shows now.</source>
        <translation>用窗口当前显示的内容替换此步骤的场景。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>任务(&amp;K)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Make a winning move</source>
        <translation>走出必胜的一步</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>赢得对局</translation>
    </message>
    <message>
        <source>Mark the cold squares in view</source>
        <translation>标出视图中的冷格</translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation>猜斜率</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>What the class reads</source>
        <translation>给全班看的文字</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>输入一个数</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>选择一个答案</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>每行一个</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>Hide the answers in this step</source>
        <translation>在此步骤中隐藏答案</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>教师</translation>
    </message>
    <message>
        <source>Expected answer, shown by Page Down</source>
        <translation>参考答案，按 Page Down 显示</translation>
    </message>
    <message>
        <source>Notes, for you alone</source>
        <translation>备注，只给你自己看</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>Shown after the last step</source>
        <translation>在最后一步之后显示</translation>
    </message>
    <message>
        <source>Put the removed step back</source>
        <translation>恢复删除的步骤</translation>
    </message>
    <message>
        <source>First set up any game as the class is to see it.</source>
        <translation>先把任意一种游戏摆成要给全班看的样子。</translation>
    </message>
    <message>
        <source>The board differs from this step, and is not part of the lesson. Use this view, add it as a step, or go back to the step.</source>
        <translation>棋盘与这一步不同，不属于本课程。可以使用当前画面、把它添加为一步，或回到这一步。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The rules and the piles</source>
        <translation>规则与两堆石子</translation>
    </message>
    <message>
        <source>Working back from the corner</source>
        <translation>从角落倒推</translation>
    </message>
    <message>
        <source>Look at the table. What does y − x do? Which numbers turn up as x or y, and how often?</source>
        <translation>观察表格。y − x 有什么规律？哪些数会作为 x 或 y 出现？各出现几次？</translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation>猜斜率</translation>
    </message>
    <message>
        <source>Here are the first cold squares. Do you see a shape?</source>
        <translation>这是最初的几个冷格。你能看出什么形状吗？</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>斐波那契表示</translation>
    </message>
    <message>
        <source>Grundy values and two queens</source>
        <translation>Grundy 值与两个皇后</translation>
    </message>
    <message>
        <source>These queens have the values 2 and 1. Make them equal. Click a queen to pick her up.</source>
        <translation>这两个皇后的值是 2 和 1。让它们相等吧。点击一个皇后即可拿起它。</translation>
    </message>
    <message>
        <source>When the beams split</source>
        <translation>当射线分裂时</translation>
    </message>
    <message>
        <source>The queen moves left, down or diagonally. Whoever reaches the corner wins.
Her square is also two piles of counters.
Some squares are traps: whoever must move from one will lose.</source>
        <translation>皇后向左、向下或沿对角线走。谁走到角落，谁就获胜。
皇后所在的格子也表示两堆石子。
有些格子是陷阱：轮到谁从那里走，谁就会输。</translation>
    </message>
    <message>
        <source>Two players take turns to move one queen. She goes any distance left, down, or diagonally toward the corner.</source>
        <translation>两人轮流移动同一个皇后。它可以向左、向下或沿对角线朝角落走任意多格。</translation>
    </message>
    <message>
        <source>Ask for one move that is allowed and one that is not. Click both: the board says why a move is refused.</source>
        <translation>请学生说出一种允许的走法和一种不允许的走法。两种都点一下：棋盘会说明为什么不能那样走。</translation>
    </message>
    <message>
        <source>Whoever moves the queen onto the star wins. It is your move: win now!</source>
        <translation>谁把皇后走到星星上，谁就获胜。轮到你了：一步取胜吧！</translation>
    </message>
    <message>
        <source>Let a pupil name the square, x first and then y.</source>
        <translation>请一名学生说出这个格子，先说 x，再说 y。</translation>
    </message>
    <message>
        <source>Play a game: one half of the class against the other. Which squares would you hate to move from?</source>
        <translation>来下一局：全班分成两队对弈。你最不想从哪些格子走？</translation>
    </message>
    <message>
        <source>Try (1, 2) and (2, 1): every move from there hands over the win.</source>
        <translation>试试 (1, 2) 和 (2, 1)：从那里怎么走，都会把胜利让给对手。</translation>
    </message>
    <message>
        <source>After one game on the screen, pairs play on the printed boards with a coin. Collect the squares that they fear.</source>
        <translation>在屏幕上下完一局后，学生两人一组，用硬币在打印的棋盘上对弈。记下他们害怕的格子。</translation>
    </message>
    <message>
        <source>Here is another game. Take any number from one pile, or the same number from both. Whoever takes the last counter wins.</source>
        <translation>再看另一个游戏：从一堆中取任意多个，或从两堆中取同样多个。谁取走最后一个石子，谁就获胜。</translation>
    </message>
    <message>
        <source>Play it once, and do not mention the queen.</source>
        <translation>玩一局，先不要提皇后。</translation>
    </message>
    <message>
        <source>Make a few moves, and watch both pictures. What do you notice?</source>
        <translation>走几步，同时观察两幅图。你发现了什么？</translation>
    </message>
    <message>
        <source>The two games are one! The queen’s square (x, y) counts the two piles.</source>
        <translation>两个游戏其实是同一个！皇后所在的格子 (x, y) 就是两堆石子的个数。</translation>
    </message>
    <message>
        <source>Move on the board and with the counters in turn.</source>
        <translation>交替着在棋盘上走棋和取石子。</translation>
    </message>
    <message>
        <source>Which move of the queen takes counters from both piles?</source>
        <translation>皇后的哪种走法会同时从两堆取石子？</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>沿对角线</translation>
    </message>
    <message>
        <source>The diagonal one. Left takes from pile x, and down takes from pile y.</source>
        <translation>沿对角线走。向左是从 x 堆取，向下是从 y 堆取。</translation>
    </message>
    <message>
        <source>Now play the computer. You can win from here, but one slip is enough to lose.</source>
        <translation>现在和电脑下一局。从这里你能赢，但走错一步就会输。</translation>
    </message>
    <message>
        <source>After a slip the computer shows how it wins. Let the class vote on each move.</source>
        <translation>走错之后，电脑会展示它如何获胜。每一步都让全班投票决定。</translation>
    </message>
    <message>
        <source>From a cold square, every move leads to a hot one.
From a hot square, some move leads to a cold one.
To win, always move to a cold square.</source>
        <translation>从冷格出发，每种走法都通向热格。
从热格出发，总有一种走法通向冷格。
要想获胜，每次都要走到冷格。</translation>
    </message>
    <message>
        <source>Call a square cold if the player who must move from it loses. The corner is cold: your opponent has just won.</source>
        <translation>如果轮到谁从某格走，谁就会输，这一格就叫冷格。角落是冷格：你的对手刚刚获胜。</translation>
    </message>
    <message>
        <source>“Loses” means: against an opponent who makes no mistake.</source>
        <translation>“会输”是指：在对手不失误的情况下。</translation>
    </message>
    <message>
        <source>From every square with a cross you can reach the corner, and win. Call these squares hot.</source>
        <translation>从每个打叉的格子都能走到角落并获胜。这些格子叫热格。</translation>
    </message>
    <message>
        <source>Pupils cross these out on their worksheets too.</source>
        <translation>让学生也在练习单上划去这些格子。</translation>
    </message>
    <message>
        <source>Imagine that you must move from (1, 2). Follow each arrow. Is (1, 2) cold or hot?</source>
        <translation>假设轮到你从 (1, 2) 走。顺着每个箭头看一看。(1, 2) 是冷格还是热格？</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>冷格</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>热格</translation>
    </message>
    <message>
        <source>Cold: all four moves land on a hot square. For the same reason, (2, 1) is cold.</source>
        <translation>冷格：四种走法都落在热格上。同样的道理，(2, 1) 也是冷格。</translation>
    </message>
    <message>
        <source>This is the key idea. A square is cold when every move from it leads to a hot square.</source>
        <translation>这是关键：如果从某格出发的每种走法都通向热格，它就是冷格。</translation>
    </message>
    <message>
        <source>A square is hot if it has a move to a cold one. Click the other cold squares, then Check.</source>
        <translation>能一步走到冷格的格子是热格。点击其余的冷格，再点“检查”。</translation>
    </message>
    <message>
        <source>(3, 5) and (5, 3), then (4, 7) and (7, 4).</source>
        <translation>(3, 5) 和 (5, 3)，然后是 (4, 7) 和 (7, 4)。</translation>
    </message>
    <message>
        <source>One click marks a square cold, and a second marks it hot. Pairs work on paper first.</source>
        <translation>点击一次标为冷格，再点一次标为热格。先让学生两人一组在纸上做。</translation>
    </message>
    <message>
        <source>This is a sieve. Strike out every square that can move to a cold one. The next free squares must be cold.</source>
        <translation>这就是筛法：划去所有能一步走到冷格的格子。接下来的空格一定是冷格。</translation>
    </message>
    <message>
        <source>Each Page Down is one step of the sieve. Before each, ask where the next cold squares will be.</source>
        <translation>每按一次 Page Down，筛法就前进一步。每次按之前，先问问接下来的冷格会在哪里。</translation>
    </message>
    <message>
        <source>y − x counts up: 0, 1, 2, 3, … Each number from 1 on turns up just once.</source>
        <translation>y − x 依次是 0, 1, 2, 3, … 从 1 起的每个数都恰好出现一次。</translation>
    </message>
    <message>
        <source>Some numbers, such as 11 and 12, are still to come. Ask where they will go.</source>
        <translation>有些数还没出现，比如 11 和 12。问问学生它们会出现在哪里。</translation>
    </message>
    <message>
        <source>The next pair starts with 11, the smallest number not used yet. What is its y?</source>
        <translation>下一对以 11 开头，它是还没用过的最小的数。这一对的 y 是多少？</translation>
    </message>
    <message>
        <source>18, because y − x must be 7 this time.</source>
        <translation>18，因为这次 y − x 必须是 7。</translation>
    </message>
    <message>
        <source>To win, move to a cold square. The table’s pairs work either way round. Make a winning move!</source>
        <translation>要想获胜，就走到冷格。表中的数对反过来也成立。走出必胜的一步吧！</translation>
    </message>
    <message>
        <source>Here x and y differ by 3, and a diagonal move keeps that difference.</source>
        <translation>这里 x 和 y 相差 3，沿对角线走不会改变这个差。</translation>
    </message>
    <message>
        <source>The cold squares lie along two beams.
The upper beam’s slope is the golden ratio, φ = 1.618…
In pair n, x is n·φ rounded down, and y = x + n.</source>
        <translation>冷格沿着两条射线分布。
上方射线的斜率是黄金比 φ = 1.618…
在第 n 对中，x 是 n·φ 的整数部分，y = x + n。</translation>
    </message>
    <message>
        <source>Now from farther away. How are the cold squares arranged?</source>
        <translation>现在从远一点的地方看。冷格是怎样排列的？</translation>
    </message>
    <message>
        <source>They keep close to two straight lines through the corner.</source>
        <translation>它们紧靠着两条经过角落的直线。</translation>
    </message>
    <message>
        <source>The two lines are mirror images, because swapping the piles changes nothing.</source>
        <translation>两条直线互为镜像，因为交换两堆石子不会改变什么。</translation>
    </message>
    <message>
        <source>Drag the line until it runs along the upper points, then Check.</source>
        <translation>拖动直线，让它贴合上方的点，再点“检查”。</translation>
    </message>
    <message>
        <source>Collect guesses for the slope first. The line counts as right within 2%.</source>
        <translation>先让学生猜一猜斜率。误差在 2% 以内就算对。</translation>
    </message>
    <message>
        <source>The slope from the corner to a cold square is y/x. Read down the last column. What happens?</source>
        <translation>从角落到冷格的斜率是 y/x。从上往下看最后一列。有什么变化？</translation>
    </message>
    <message>
        <source>The numbers wobble, but less and less.</source>
        <translation>这些数忽大忽小，但波动越来越小。</translation>
    </message>
    <message>
        <source>Scroll down the table to see larger pairs.</source>
        <translation>向下滚动表格，可以看到更大的数对。</translation>
    </message>
    <message>
        <source>Here is y/x for the first 40 pairs. Which number does it settle on? Round it to one decimal place.</source>
        <translation>这是前 40 对的 y/x。它逐渐稳定在哪个数？保留一位小数。</translation>
    </message>
    <message>
        <source>About 1.6, or a little more. Have you met such a number before?</source>
        <translation>大约是 1.6，或者稍大一点。你以前见过这样的数吗？</translation>
    </message>
    <message>
        <source>It is the golden ratio, a famous number. Its name is φ (say “fie”), and φ = 1.618…</source>
        <translation>它就是著名的黄金比，记作 φ（读作“fài”），φ = 1.618…</translation>
    </message>
    <message>
        <source>This is the first time that the class meets φ.</source>
        <translation>这是全班第一次接触 φ。</translation>
    </message>
    <message>
        <source>The two lines are called beams. Their slopes are φ and 1/φ.</source>
        <translation>这两条线叫作射线。它们的斜率是 φ 和 1/φ。</translation>
    </message>
    <message>
        <source>If time is short, go straight on to the last step. The steps between explain why.</source>
        <translation>如果时间不够，可以直接跳到最后一步。中间几步是解释原因的。</translation>
    </message>
    <message>
        <source>We take on trust that there is such an average. Wythoff proved the exact result in 1907.</source>
        <translation>这里我们直接承认这个平均值存在。威佐夫在 1907 年证明了精确的结论。</translation>
    </message>
    <message>
        <source>Ask first: what share of all numbers are multiples of 3? And of 5?</source>
        <translation>先问：3 的倍数占所有数的几分之几？5 的倍数呢？</translation>
    </message>
    <message>
        <source>In pair n, x is n·φ rounded down, and y is n more. The queen’s x and y differ by 5. Work out pair 5, and move there.</source>
        <translation>在第 n 对中，x 是 n·φ 的整数部分，y 比它大 n。皇后的 x 和 y 相差 5。算出第 5 对，走到那里。</translation>
    </message>
    <message>
        <source>5·φ = 8.09…, so pair 5 is (8, 13).</source>
        <translation>5·φ = 8.09…，所以第 5 对是 (8, 13)。</translation>
    </message>
    <message>
        <source>Every number is a sum of Fibonacci numbers.
In these digits, a cold pair’s smaller number ends in an even number of zeros.
The larger number has one 0 more.</source>
        <translation>每个数都能写成斐波那契数的和。
在冷数对中，较小数的末尾有偶数个零。
较大数的末尾再多一个 0。</translation>
    </message>
    <message>
        <source>Look at the cold pairs (1, 2), (3, 5) and (8, 13). Do you know these numbers?</source>
        <translation>看看冷数对 (1, 2)、(3, 5) 和 (8, 13)。你认识这些数吗？</translation>
    </message>
    <message>
        <source>They are the Fibonacci numbers. Each is the sum of the two before it.</source>
        <translation>它们是斐波那契数。每个数都是前两个数的和。</translation>
    </message>
    <message>
        <source>Use 1, 2, 3, 5, 8, … as place values. Always take the largest that fits. Then 4 is written 101, and 7 is written 1010.</source>
        <translation>用 1, 2, 3, 5, 8, … 作为各数位的值，每次取不超过剩余数的最大值。这样 4 写作 101，7 写作 1010。</translation>
    </message>
    <message>
        <source>Compare this with ones, tens and hundreds. Here every digit is 0 or 1.</source>
        <translation>可以与个位、十位、百位作比较。这里每一位都是 0 或 1。</translation>
    </message>
    <message>
        <source>6 = 5 + 1, which is written 1001.</source>
        <translation>6 = 5 + 1，写作 1001。</translation>
    </message>
    <message>
        <source>Click some cold squares, and compare the digits of their two numbers. What do you notice?</source>
        <translation>点击几个冷格，比较它们两个数的各位数字。你发现了什么？</translation>
    </message>
    <message>
        <source>The larger number is the smaller one with one more 0 at the end.</source>
        <translation>在较小数的末尾添一个 0，就是较大数。</translation>
    </message>
    <message>
        <source>Try squares on both sides of the diagonal. The corner is the one exception.</source>
        <translation>对角线两侧的格子都试一试。角落是唯一的例外。</translation>
    </message>
    <message>
        <source>One more 0 is not enough: (2, 3) has it, yet it is hot. In a cold pair, how does the smaller number end?</source>
        <translation>多一个 0 还不够：(2, 3) 就是这样，却是热格。在冷数对中，较小数的末尾是什么样的？</translation>
    </message>
    <message>
        <source>It ends in an even number of zeros: none, two, four, …</source>
        <translation>末尾有偶数个零：没有、两个、四个……</translation>
    </message>
    <message>
        <source>Click (1, 2), (3, 5), (4, 7) and (8, 13), and count the zeros at the end.</source>
        <translation>点击 (1, 2)、(3, 5)、(4, 7) 和 (8, 13)，数一数末尾的零。</translation>
    </message>
    <message>
        <source>9 = 8 + 1 is written 10001. Add a 0 to find its partner, and make a winning move.</source>
        <translation>9 = 8 + 1 写作 10001。添一个 0 找到它的配对数，再走出必胜的一步。</translation>
    </message>
    <message>
        <source>100010 is 13 + 2 = 15, so move to (9, 15).</source>
        <translation>100010 是 13 + 2 = 15，所以走到 (9, 15)。</translation>
    </message>
    <message>
        <source>18 = 13 + 5 is written 101000. It ends in three zeros, so it is the larger of its pair. Drop a 0, and win.</source>
        <translation>18 = 13 + 5 写作 101000。末尾有三个零，所以它是数对中较大的数。去掉一个 0，取胜吧。</translation>
    </message>
    <message>
        <source>10100 is 8 + 3 = 11, so move to (18, 11).</source>
        <translation>10100 是 8 + 3 = 11，所以走到 (18, 11)。</translation>
    </message>
    <message>
        <source>Moving to (7, 4) or to (9, 15) wins too.</source>
        <translation>走到 (7, 4) 或 (9, 15) 也能获胜。</translation>
    </message>
    <message>
        <source>A square’s Grundy value is the smallest value that no move from it reaches.
Cold squares have the value 0.
With two queens, win by making their values equal.</source>
        <translation>一个格子的 Grundy 值，是从它一步走不到的最小的值。
冷格的值是 0。
有两个皇后时，让它们的值相等就能获胜。</translation>
    </message>
    <message>
        <source>The corner gets the value 0. Any other square gets the smallest of 0, 1, 2, … that no move from it can reach. What goes here?</source>
        <translation>角落的值是 0。其他格子取 0, 1, 2, … 中从它一步走不到的最小的值。这里该填几？</translation>
    </message>
    <message>
        <source>Its moves reach 0 and 1, so it gets 2. This is its Grundy value.</source>
        <translation>它能走到 0 和 1，所以填 2。这就是它的 Grundy 值。</translation>
    </message>
    <message>
        <source>The frames mark the squares that one move can reach.</source>
        <translation>方框标出了一步能走到的格子。</translation>
    </message>
    <message>
        <source>The framed squares are one move away. Which is the smallest value that is missing among them?</source>
        <translation>带框的格子都能一步走到。它们当中没有出现的最小的值是几？</translation>
    </message>
    <message>
        <source>They have the values 1 and 2. So 0 is missing.</source>
        <translation>它们的值是 1 和 2，所以缺的是 0。</translation>
    </message>
    <message>
        <source>Many will say 3. Remind them to start counting at 0.</source>
        <translation>很多学生会说 3。提醒他们从 0 开始数。</translation>
    </message>
    <message>
        <source>One more. What is the Grundy value of (3, 2)?</source>
        <translation>再来一个。(3, 2) 的 Grundy 值是多少？</translation>
    </message>
    <message>
        <source>Its moves reach 0, 1, 2, 3 and 4, so it gets 5.</source>
        <translation>它能走到 0、1、2、3 和 4，所以填 5。</translation>
    </message>
    <message>
        <source>Pupils can now fill in a whole board on paper.</source>
        <translation>现在学生可以在纸上填完整个棋盘了。</translation>
    </message>
    <message>
        <source>Here are many more values. Where are the zeros?</source>
        <translation>这里有更多的值。0 都在哪里？</translation>
    </message>
    <message>
        <source>On the cold squares, and nowhere else.</source>
        <translation>都在冷格上，别处没有。</translation>
    </message>
    <message>
        <source>No move leads from a 0 to a 0, and every other square has a move to a 0.</source>
        <translation>从 0 走不到另一个 0，而其他每个格子都能一步走到 0。</translation>
    </message>
    <message>
        <source>Now there are two queens, and you move one of them on each turn. Their badges show equal values. Would you like to go first?</source>
        <translation>现在有两个皇后，每次只走其中一个。它们身上标的值相等。你想先走吗？</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No. Any move makes the values differ, and your opponent makes them equal again.</source>
        <translation>不要先走。无论怎么走，两个值都会变得不同，而对手会让它们重新相等。</translation>
    </message>
    <message>
        <source>Play it out. A click on a queen picks her up.</source>
        <translation>把这一局下完。点击一个皇后即可拿起它。</translation>
    </message>
    <message>
        <source>This way of adding without carrying is called XOR. A winning move makes this sum 0.</source>
        <translation>这种不进位的加法叫作异或（XOR）。走完后要让和为 0。</translation>
    </message>
    <message>
        <source>From far away the values make a landscape. Nobody knows a simple formula for it.</source>
        <translation>从远处看，这些值像一幅风景画。还没有人找到它的简单公式。</translation>
    </message>
    <message>
        <source>One new move can change every part of the pattern.
Some new moves split each beam in two.
Nobody has proved which ones do.</source>
        <translation>一种新走法就可能改变整个图案。
有些新走法会让每条射线一分为二。
究竟是哪些，还没有人给出证明。</translation>
    </message>
    <message>
        <source>Give the queen one more kind of move. She may also take from both piles, twice as many from one as from the other.</source>
        <translation>给皇后加一种走法：还可以同时从两堆取，从一堆取的个数是另一堆的两倍。</translation>
    </message>
    <message>
        <source>On the board this is a knight’s move, repeated in a straight line.</source>
        <translation>在棋盘上，这就是沿直线重复马的跳法。</translation>
    </message>
    <message>
        <source>Now (1, 2) can reach the corner, so it is hot. Click the new cold squares, then Check.</source>
        <translation>现在 (1, 2) 能走到角落，所以它是热格。点击新的冷格，再点“检查”。</translation>
    </message>
    <message>
        <source>The discs are the new cold squares, and the diamonds are the old ones. Do the new ones still follow two lines?</source>
        <translation>圆片是新的冷格，菱形是原来的冷格。新的冷格还沿着两条直线分布吗？</translation>
    </message>
    <message>
        <source>Collect guesses before you zoom out in the next step.</source>
        <translation>下一步会缩小视图，在那之前先让学生猜一猜。</translation>
    </message>
    <message>
        <source>Zoom out: each beam has split in two! That they split is proved. Their slopes are only estimated.</source>
        <translation>缩小来看：每条射线都一分为二了！分裂已被证明，斜率则只是估计值。</translation>
    </message>
    <message>
        <source>Urban Larsson proved the split.</source>
        <translation>Urban Larsson 证明了这种分裂。</translation>
    </message>
    <message>
        <source>The ratios y/x crowd around two values, about 1.478 and 2.248. Only a few early pairs stray far from them.</source>
        <translation>比值 y/x 聚集在两个值附近，约为 1.478 和 2.248。只有开头的少数几对离得较远。</translation>
    </message>
    <message>
        <source>Not every new move does this. Take 3 from one pile for every 4 from the other, and no cold square changes.</source>
        <translation>并非每种新走法都会这样。从一堆每取 4 个，就从另一堆取 3 个，冷格一个也不会变。</translation>
    </message>
    <message>
        <source>Larsson’s guess: the old cold pairs, like (1, 2), and those with 1 added to both numbers, like (2, 3). Nobody has proved it.</source>
        <translation>Larsson 的猜想：原来的冷数对，如 (1, 2)，以及它们的两个数各加一，如 (2, 3)。还没有人证明。</translation>
    </message>
    <message>
        <source>Game › Map of GDWN pairs tests this guess on many rules.</source>
        <translation>“对局 › GDWN 数对总览”用许多规则检验这个猜想。</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>That was the last challenge.
The lessons explain the pattern behind them all.</source>
        <translation>这是最后一个挑战。
课程会讲解它们背后的规律。</translation>
    </message>
    <message>
        <source>One move
The queen goes left, down or diagonally. Move her onto the star.</source>
        <translation>一步到位
皇后向左、向下或沿对角线走。把它走到星星上。</translation>
    </message>
    <message>
        <source>Set a trap
You cannot reach the star yet. Make sure that the computer cannot either, and win.</source>
        <translation>设个陷阱
你现在还走不到星星。让电脑也走不到，然后获胜。</translation>
    </message>
    <message>
        <source>Two steps ahead
Beat the computer to the star.</source>
        <translation>多想两步
抢在电脑之前走到星星。</translation>
    </message>
    <message>
        <source>First or second?
You may choose who moves first from here. Which do you want to be?</source>
        <translation>先手还是后手？
从这里开始，谁先走由你决定。你选哪一个？</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后手</translation>
    </message>
    <message>
        <source>Second: every first move from (5, 3) loses.</source>
        <translation>后手：从 (5, 3) 出发，先手怎么走都会输。</translation>
    </message>
    <message>
        <source>A bigger trap
Beat the computer to the star.</source>
        <translation>更大的陷阱
抢在电脑之前走到星星。</translation>
    </message>
    <message>
        <source>Counters
Take from one pile, or the same number from both. Take the last counter.</source>
        <translation>石子
从一堆中取，或从两堆中取同样多个。取走最后一个石子。</translation>
    </message>
    <message>
        <source>The chessboard
Beat the computer to the star.</source>
        <translation>国际象棋棋盘
抢在电脑之前走到星星。</translation>
    </message>
    <message>
        <source>The missing trap
Each column has just one trap: a square that you lose from. In the column x = 6, what is its y?</source>
        <translation>缺少的陷阱
每列恰好有一个陷阱：从那一格走就会输。在 x = 6 这一列，它的 y 是多少？</translation>
    </message>
    <message>
        <source>The long game
Beat the computer to the star.</source>
        <translation>持久战
抢在电脑之前走到星星。</translation>
    </message>
    <message>
        <source>A little way out
Find a move that wins.</source>
        <translation>远一点
找出一种必胜走法。</translation>
    </message>
    <message>
        <source>Far out
Find a move that wins.</source>
        <translation>更远了
找出一种必胜走法。</translation>
    </message>
    <message>
        <source>Very far out
Find a move that wins.</source>
        <translation>非常远
找出一种必胜走法。</translation>
    </message>
    <message>
        <source>Out of sight
The queen is on (100, 200). One move straight down wins. To which y?</source>
        <translation>远在天边
皇后在 (100, 200)。有一种向下的走法能获胜。该走到 y 等于几？</translation>
    </message>
    <message>
        <source>Two queens
Move one queen on each turn; a click picks her up. Whoever makes the last move wins.</source>
        <translation>两个皇后
每次走一个皇后，点击即可拿起它。走最后一步的人获胜。</translation>
    </message>
    <message>
        <source>Two queens with numbers
The numbers are Grundy values. Find out how they help, and make the last move.</source>
        <translation>带数字的两个皇后
这些数是 Grundy 值。想想它们有什么用，并走出最后一步。</translation>
    </message>
    <message>
        <source>Last move loses
The rule is turned round: whoever makes the last move loses. Win!</source>
        <translation>走最后一步算输
规则反过来了：走最后一步的人输。赢下这一局吧！</translation>
    </message>
    <message>
        <source>Last move loses, farther out
The rule is turned round: whoever makes the last move loses. Win!</source>
        <translation>走最后一步算输，再远一点
规则反过来了：走最后一步的人输。赢下这一局吧！</translation>
    </message>
    <message>
        <source>The maharaja
This queen may also jump like a knight. Beat the computer to the star.</source>
        <translation>大君
这个皇后还能像马一样跳。抢在电脑之前走到星星。</translation>
    </message>
    <message>
        <source>The knight’s road
This queen may also repeat a knight’s jump in a straight line. Beat the computer to the star.</source>
        <translation>马的征途
这个皇后还能沿直线重复马的跳法。抢在电脑之前走到星星。</translation>
    </message>
    <message>
        <source>Why φ? From row to row, x grows by 1 or 2. Call its average step s. Then in pair n, x is about s·n.</source>
        <translation>为什么是 φ？每往下一行，x 增加 1 或 2。设平均每次增加 s，那么第 n 对的 x 约为 s·n。</translation>
    </message>
    <message>
        <source>In pair n, y is n more than x. If x is about s·n, what is y about?</source>
        <translation>在第 n 对中，y 比 x 大 n。如果 x 约为 s·n，那么 y 约为多少？</translation>
    </message>
    <message>
        <source>s·n + 1</source>
        <translation>s·n + 1</translation>
    </message>
    <message>
        <source>(s + 1)·n</source>
        <translation>(s + 1)·n</translation>
    </message>
    <message>
        <source>2·s·n</source>
        <translation>2·s·n</translation>
    </message>
    <message>
        <source>s·n + n = (s + 1)·n, so the average step of y is s + 1.</source>
        <translation>s·n + n = (s + 1)·n，所以 y 平均每次增加 s + 1。</translation>
    </message>
    <message>
        <source>Steps of 2 hit 1/2 of all numbers: 2, 4, 6, …
Steps of 3 hit 1/3 of them: 3, 6, 9, …

So the x values make up 1/s of them, and the y values make up 1/(s + 1).</source>
        <translation>每次加 2，会数到全部数的 1/2：2, 4, 6, …
每次加 3，会数到其中的 1/3：3, 6, 9, …

所以 x 的值占全部数的 1/s，y 的值占 1/(s + 1)。</translation>
    </message>
    <message>
        <source>Every number from 1 on turns up just once, as an x or as a y. So the two shares make one whole:

1/s + 1/(s + 1) = 1</source>
        <translation>每个数都恰好出现一次，不是 x 就是 y。所以两部分加起来正好是 1：

1/s + 1/(s + 1) = 1</translation>
    </message>
    <message>
        <source>Multiply both sides by s·(s + 1):

(s + 1) + s = s² + s

Subtract s from both sides:

s + 1 = s²</source>
        <translation>两边同乘 s·(s + 1)：

(s + 1) + s = s² + s

两边同减 s：

s + 1 = s²</translation>
    </message>
    <message>
        <source>Let pupils try s = 1.6 and s = 1.62 on a calculator.</source>
        <translation>让学生用计算器试试 s = 1.6 和 s = 1.62。</translation>
    </message>
    <message>
        <source>Just one positive number has s² = s + 1:

s = (1 + √5)/2 = φ

And the slope is y/x = (s + 1)/s = s²/s = φ.</source>
        <translation>只有一个正数满足 s² = s + 1：

s = (1 + √5)/2 = φ

而斜率是 y/x = (s + 1)/s = s²/s = φ。</translation>
    </message>
    <message>
        <source>Older pupils can solve s² − s − 1 = 0 with the quadratic formula.</source>
        <translation>高年级学生可以用求根公式解 s² − s − 1 = 0。</translation>
    </message>
    <message>
        <source>This is the only winning move.</source>
        <translation>这是唯一的获胜走法。</translation>
    </message>
    <message>
        <source>With three queens, write each value as a sum of 4, 2 and 1: that is binary. Move so that each column has an even number of ones.</source>
        <translation>有三个皇后时，把每个值写成 4、2、1 之和，这就是二进制。走一步，使每一列都有偶数个 1。</translation>
    </message>
    <message>
        <source>Now take 2 from one pile for every 3 from the other. The ratios split again. Which new moves do that?</source>
        <translation>现在从一堆每取 2 个，就从另一堆取 3 个。比值又分成了两组。哪些新走法会这样？</translation>
    </message>
    <message>
        <source>The rook
This queen moves like a rook: only left or down. Beat the computer to the star.</source>
        <translation>车
这个皇后像车一样走：只能向左或向下。抢在电脑之前走到星星。</translation>
    </message>
    <message>
        <source>Who lays the last domino?</source>
        <translation>谁放下最后一块骨牌？</translation>
    </message>
    <message>
        <source>Take turns to lay a domino on two free squares. Whoever lays the last one wins. Play a game in two teams.</source>
        <translation>轮流把一块骨牌放在两个空格上。谁放下最后一块，谁就获胜。分成两队下一局吧。</translation>
    </message>
    <message>
        <source>Now play the computer, and watch its answers. What is it doing?</source>
        <translation>现在和电脑下一局，注意看它怎样应对。它在做什么？</translation>
    </message>
    <message>
        <source>It copies you. Each of its dominoes is yours after a half turn round the centre: your domino’s twin.</source>
        <translation>它在模仿你。把你的骨牌绕中心旋转半圈，就是它放的那块：你那块骨牌的孪生牌。</translation>
    </message>
    <message>
        <source>This time the computer begins. Can you beat it with its own trick?</source>
        <translation>这次电脑先走。你能用它的办法打败它吗？</translation>
    </message>
    <message>
        <source>Always lay the twin of its last domino. The twin is always free, so you never run out first.</source>
        <translation>每次都放它上一块骨牌的孪生牌。孪生牌的位置总是空着，所以你不会先无处可放。</translation>
    </message>
    <message>
        <source>This board has far too many games to try them all. Can you still be sure to win?</source>
        <translation>这个棋盘上的下法太多了，不可能全都试一遍。你还有把握获胜吗？</translation>
    </message>
    <message>
        <source>Yes. Copying works on every board with two even sides, and we know why. That is a proof.</source>
        <translation>有。只要棋盘的长和宽都是偶数，模仿就管用，而且我们知道为什么。这就是证明。</translation>
    </message>
    <message>
        <source>This board also looks the same after a half turn. But one domino has no twin. Which one?</source>
        <translation>这个棋盘旋转半圈后也和原来一样。但有一块骨牌没有孪生牌。是哪一块？</translation>
    </message>
    <message>
        <source>The one in the middle is its own twin. Whoever lays it leaves a board on which copying works.</source>
        <translation>正中间那块的孪生牌就是它自己。谁放下它，谁就能在剩下的棋盘上模仿。</translation>
    </message>
    <message>
        <source>One side is even and one is odd. You begin. Win!</source>
        <translation>一边是偶数，一边是奇数。你先走，取胜吧！</translation>
    </message>
    <message>
        <source>Lay the middle domino first, and then copy.</source>
        <translation>先放正中间的骨牌，然后模仿。</translation>
    </message>
    <message>
        <source>Now both sides are odd. Can the second player just copy?</source>
        <translation>现在两边都是奇数。后手只靠模仿行吗？</translation>
    </message>
    <message>
        <source>No. A domino on the centre square overlaps its twin. For such boards nobody knows a simple rule.</source>
        <translation>不行。盖住中心格的骨牌会和它的孪生牌重叠。对这样的棋盘，还没有人知道简单的规律。</translation>
    </message>
    <message>
        <source>To sum up: if every move has a twin that is still free, the second player wins by copying. This is called a pairing strategy.</source>
        <translation>小结：如果每一步都有一块还能放下的孪生牌，后手就能靠模仿获胜。这叫作配对策略。</translation>
    </message>
    <message>
        <source>Who wins, and by how much?</source>
        <translation>谁会赢，赢多少？</translation>
    </message>
    <message>
        <source>Left lays dominoes vertically, and Right lays them horizontally. Whoever has no room loses. Play a game in two teams.</source>
        <translation>左方竖着放骨牌，右方横着放。谁没有地方放，谁就输。分成两队下一局吧。</translation>
    </message>
    <message>
        <source>This board has fallen into three regions. Who has room in each, and for how many dominoes?</source>
        <translation>这个棋盘分成了三个区域。每个区域里谁有地方放？能放几块骨牌？</translation>
    </message>
    <message>
        <source>Left has 2 moves, and Right has 1 and 1. We count Left’s as plus and Right’s as minus. These numbers are the regions’ values.</source>
        <translation>左方有 2 步，右方有 1 步和 1 步。我们把左方的记为正，右方的记为负。这些数就是各区域的值。</translation>
    </message>
    <message>
        <source>The values add up to 0. You begin, as Left. Can you win?</source>
        <translation>这些值加起来是 0。你是左方，你先走。你能赢吗？</translation>
    </message>
    <message>
        <source>No. When the sum is 0, whoever starts runs out first. Above 0 Left wins, and below 0 Right wins, whoever starts.</source>
        <translation>不能。和为 0 时，先走的一方先无处可放。无论谁先走，和大于 0 时左方胜，小于 0 时右方胜。</translation>
    </message>
    <message>
        <source>Here both have room. Who wins if Left starts? And if Right started? Is the lead a whole move?</source>
        <translation>这里双方都有地方放。左方先走，谁会赢？右方先走呢？优势有一整步吗？</translation>
    </message>
    <message>
        <source>Left wins either way, but the lead is only half a move. The next board shows why.</source>
        <translation>两种情况都是左方胜，但优势只有半步。下一个棋盘会说明原因。</translation>
    </message>
    <message>
        <source>Two of those regions, and one spare move for Right. Who wins if Left starts? And if Right started?</source>
        <translation>两个那样的区域，再加上右方富余的一步。左方先走，谁会赢？右方先走呢？</translation>
    </message>
    <message>
        <source>Whoever starts loses, so the sum is 0. Two such regions balance one move: each is worth a half.</source>
        <translation>谁先走谁输，所以和是 0。两个这样的区域正好抵消一步：每个的值是二分之一。</translation>
    </message>
    <message>
        <source>Who wins this one? Is its value above 0, below 0, or 0?</source>
        <translation>这一局谁会赢？它的值大于 0、小于 0，还是等于 0？</translation>
    </message>
    <message>
        <source>Whoever starts wins. So the value is not above 0, below 0 or equal to 0. It is no number: it is called star, and written ∗.</source>
        <translation>谁先走谁胜。所以它的值不大于 0，不小于 0，也不等于 0。它不是一个数：它叫作“星”，记作 ∗。</translation>
    </message>
    <message>
        <source>Here too, whoever starts wins. What does the starter gain besides?</source>
        <translation>这里也是谁先走谁胜。先走的一方还能多得到什么？</translation>
    </message>
    <message>
        <source>A spare move. Left can move to 1 and Right to −1. We write {1|−1}, or ±1. Both want to play here first.</source>
        <translation>富余的一步。左方可以走到 1，右方可以走到 −1。我们记作 {1|−1} 或 ±1。双方都想抢先在这里走。</translation>
    </message>
    <message>
        <source>Now put it together. You begin, as Left. Which region is the most urgent? Win!</source>
        <translation>现在综合起来。你是左方，你先走。哪个区域最紧迫？赢下这一局吧！</translation>
    </message>
    <message>
        <source>Take the ±1 first. A number can wait: a move there only uses up your lead.</source>
        <translation>先抢 ±1。值是数的区域可以等一等：在那里走只会消耗你的优势。</translation>
    </message>
    <message>
        <source>To sum up: every region has a value, the values add, and their sum tells who wins. After the lesson, the Why? tab shows them for any board.</source>
        <translation>小结：每个区域都有一个值，这些值可以相加，它们的和告诉我们谁会赢。课后，“为什么？”标签页会显示任意棋盘的这些值。</translation>
    </message>
    <message>
        <source>The race to 23</source>
        <translation>抢 23</translation>
    </message>
    <message>
        <source>Work back from the end of a game.
A pile is a trap if every move from it lets the other player win.
Leave a trap on every turn, and you win.</source>
        <translation>从对局的结尾倒推。
如果一堆石子无论怎么取都会让对方获胜，它就是陷阱。
每次都给对方留下陷阱，你就能获胜。</translation>
    </message>
    <message>
        <source>There are 23 counters. Take 1, 2, 3 or 4. Whoever takes the last one wins. Play in two teams.</source>
        <translation>有 23 个石子。每次取 1、2、3 或 4 个。谁取走最后一个，谁就获胜。分成两队来玩吧。</translation>
    </message>
    <message>
        <source>Let pairs play with counters, or count aloud up to 23: it is the same game. Ask when they first knew who would win.</source>
        <translation>让学生两人一组用石子玩，或轮流报数到 23：这是同一个游戏。问问他们最早什么时候知道谁会赢。</translation>
    </message>
    <message>
        <source>Only 4 are left, and it is your move. Win!</source>
        <translation>只剩 4 个了，轮到你。赢下这一局吧！</translation>
    </message>
    <message>
        <source>From 1, 2, 3 or 4 the player to move wins at once.</source>
        <translation>剩 1、2、3 或 4 个时，轮到走的一方一步就能获胜。</translation>
    </message>
    <message>
        <source>Now 5 are left. Would you rather go first or second?</source>
        <translation>现在剩 5 个。你想先走还是后走？</translation>
    </message>
    <message>
        <source>Second. Whatever the first player takes, you take the rest. So 5 is a trap.</source>
        <translation>后走。不管先手取几个，你都把剩下的取完。所以 5 是陷阱。</translation>
    </message>
    <message>
        <source>Have the class try all four first moves.</source>
        <translation>让全班把第一步的四种走法都试一遍。</translation>
    </message>
    <message>
        <source>Ask which other piles can reach 5: they are 6, 7 and 9.</source>
        <translation>问问还有哪些石子数能一步取到 5：是 6、7 和 9。</translation>
    </message>
    <message>
        <source>10. From there every move leaves 6, 7, 8 or 9, and each of those can reach 5.</source>
        <translation>10。从 10 取，总会剩下 6、7、8 或 9，而它们都能一步取到 5。</translation>
    </message>
    <message>
        <source>Write the numbers from 0 to 23 on the board, and let the class circle the traps.</source>
        <translation>把 0 到 23 写在黑板上，让全班圈出陷阱。</translation>
    </message>
    <message>
        <source>Now race the computer from 23. You begin.</source>
        <translation>现在从 23 开始和电脑比一比。你先走。</translation>
    </message>
    <message>
        <source>Take 3 to leave 20. Then make each pair of moves add up to 5.</source>
        <translation>先取 3 个，剩下 20。然后每一轮都让两人取的合起来是 5。</translation>
    </message>
    <message>
        <source>The computer never slips here. A pupil who wins has found the whole strategy.</source>
        <translation>这里电脑从不失误。能赢的学生已经找到了完整的策略。</translation>
    </message>
    <message>
        <source>Nobody needs to play this one out. That is what a strategy is for.</source>
        <translation>这一局不必真的玩到底。这就是策略的用处。</translation>
    </message>
    <message>
        <source>A new rule: take 1, 3 or 4, but never 2. The first trap after 0 is 2. Which is the next?</source>
        <translation>新规则：可以取 1、3 或 4 个，但不能取 2 个。0 之后的第一个陷阱是 2。下一个是几？</translation>
    </message>
    <message>
        <source>7. The traps are 0, 2, 7, 9, 14, 16, and so on: the pattern repeats every 7.</source>
        <translation>7。陷阱是 0、2、7、9、14、16 等等：每 7 个数重复一次。</translation>
    </message>
    <message>
        <source>Work back in the same way. Quick pupils can choose amounts of their own under Game › New game.</source>
        <translation>用同样的方法倒推。做得快的学生可以在“对局 › 新对局”里自己选择每次能取的数量。</translation>
    </message>
    <message>
        <source>Nim and binary sums</source>
        <translation>尼姆博弈与二进制求和</translation>
    </message>
    <message>
        <source>Take as many counters as you like from one pile. Whoever takes the last one wins. Play in two teams.</source>
        <translation>从一堆中取任意多个石子。谁取走最后一个，谁就获胜。分成两队来玩吧。</translation>
    </message>
    <message>
        <source>Play two or three games. Ask for positions that the class already knows to be traps.</source>
        <translation>玩两三局。问问全班已经知道哪些局面是陷阱。</translation>
    </message>
    <message>
        <source>Two equal piles. Would you rather go first or second?</source>
        <translation>两堆一样多。你想先走还是后走？</translation>
    </message>
    <message>
        <source>Second. Whatever is taken from one pile, take the same from the other.</source>
        <translation>后走。对方从一堆取几个，你就从另一堆取几个。</translation>
    </message>
    <message>
        <source>Copying always has a reply, so the copier takes the last counter.</source>
        <translation>模仿的一方总有应对的办法，所以会取走最后一个石子。</translation>
    </message>
    <message>
        <source>These piles are not equal. Make a winning move.</source>
        <translation>这两堆不一样多。走出必胜的一步。</translation>
    </message>
    <message>
        <source>Two piles are now solved: make them equal.</source>
        <translation>两堆的情况解决了：让它们一样多。</translation>
    </message>
    <message>
        <source>Three piles: 1, 2 and 3. Would you rather go first or second?</source>
        <translation>三堆：1、2 和 3。你想先走还是后走？</translation>
    </message>
    <message>
        <source>Second. After any move you can leave two equal piles.</source>
        <translation>后走。不管对方怎么取，你都能留下一样多的两堆。</translation>
    </message>
    <message>
        <source>There are only six first moves. Give one to each group to refute.</source>
        <translation>第一步只有六种走法。每个小组分一种，找出破解的办法。</translation>
    </message>
    <message>
        <source>Split a pile into groups of 1, 2, 4 or 8, with no size twice. So 5 is 4 + 1. How many groups does 7 make?</source>
        <translation>把一堆分成 1、2、4 或 8 个一组，每种大小最多一组。比如 5 是 4 + 1。7 能分成几组？</translation>
    </message>
    <message>
        <source>Three: 7 is 4 + 2 + 1. In binary it is written 111.</source>
        <translation>三组：7 是 4 + 2 + 1。用二进制写就是 111。</translation>
    </message>
    <message>
        <source>Always take the largest group that fits. Every number splits in just one way.</source>
        <translation>每次都先分出最大的一组。每个数只有一种分法。</translation>
    </message>
    <message>
        <source>Split 1, 2 and 3 into groups. Then do the same for 1, 4 and 5. Both are traps. What do they share?</source>
        <translation>把 1、2、3 分组，再把 1、4、5 分组。这两个局面都是陷阱。它们有什么共同点？</translation>
    </message>
    <message>
        <source>Every size of group comes in pairs. Here 1, 4 and 4 + 1 have two 1s and two 4s.</source>
        <translation>每种大小的组都成对出现。这里的 1、4 和 4 + 1 中有两个 1 和两个 4。</translation>
    </message>
    <message>
        <source>A move changes one pile, so it must break a pair. From any other position some move restores the pairs.</source>
        <translation>一步只改变一堆，所以一定会拆散某一对。而从其他任何局面出发，总有一种走法能让各组重新成对。</translation>
    </message>
    <message>
        <source>Split 3, 4 and 5. Which group has no partner? Make a winning move.</source>
        <translation>把 3、4、5 分组。哪一组配不成对？走出必胜的一步。</translation>
    </message>
    <message>
        <source>The 2 has no partner. Take 2 from the pile of 3.</source>
        <translation>2 配不成对。从有 3 个的那堆取走 2 个。</translation>
    </message>
    <message>
        <source>Find the largest group without a partner, and take from a pile that has it.</source>
        <translation>找出配不成对的最大一组，从含有这一组的堆里取。</translation>
    </message>
    <message>
        <source>In binary, 3, 5 and 7 are 011, 101 and 111. Add each column without carrying, so that 1 + 1 is 0. Which number do you get?</source>
        <translation>3、5、7 写成二进制是 011、101、111。逐列相加，不进位，也就是 1 + 1 得 0。结果是几？</translation>
    </message>
    <message>
        <source>001, which is 1. The position is a trap just when this sum is 0.</source>
        <translation>001，也就是 1。这个和为 0 时局面是陷阱，否则就不是。</translation>
    </message>
    <message>
        <source>A column adds up to 0 just when its groups come in pairs. Charles Bouton published this in 1901.</source>
        <translation>一列的和为 0，正好说明这一列的组都成对。查尔斯·布顿在 1901 年发表了这个结论。</translation>
    </message>
    <message>
        <source>Now beat the computer. Make the sum 0 on every turn.</source>
        <translation>现在来战胜电脑。每一步都让和变为 0。</translation>
    </message>
    <message>
        <source>Work back from the corner, as in lesson 4.</source>
        <translation>像第 4 课那样，从角落倒推。</translation>
    </message>
    <message>
        <source>If every move has a twin, copying wins.
With two even sides, the second player copies.
With one even side, the first player takes the middle, and then copies.</source>
        <translation>如果每一步都有孪生牌，模仿就能获胜。
两边都是偶数时，后手模仿。
只有一边是偶数时，先手先占正中间，然后模仿。</translation>
    </message>
    <message>
        <source>Pairs can play on squared paper. Ask whether they would rather begin.</source>
        <translation>学生可以两人一组在方格纸上玩。问问他们想不想先走。</translation>
    </message>
    <message>
        <source>Let several pupils play a whole game before anyone explains.</source>
        <translation>先让几名学生各下完一整局，再请人解释。</translation>
    </message>
    <message>
        <source>If the twin is hard to find, turn a paper copy of the board upside down.</source>
        <translation>如果孪生牌不好找，就把画在纸上的棋盘旋转半圈。</translation>
    </message>
    <message>
        <source>Ask why the twin must be free: the board looked the same after a half turn before each of the computer’s moves.</source>
        <translation>问问为什么孪生牌的位置一定空着：电脑每次走之前，棋盘旋转半圈后都和原来一样。</translation>
    </message>
    <message>
        <source>Have the class draw the twin of each of the seven dominoes.</source>
        <translation>让全班画出七块骨牌各自的孪生牌。</translation>
    </message>
    <message>
        <source>Other first moves win too, but only the middle one comes with a simple plan.</source>
        <translation>第一步还有别的必胜走法，但只有走正中间才有简单的办法可循。</translation>
    </message>
    <message>
        <source>The second player does win on this board, but not by copying.</source>
        <translation>在这个棋盘上后手确实能赢，但不是靠模仿。</translation>
    </message>
    <message>
        <source>Ask for other games in which copying works, such as Nim with two equal piles.</source>
        <translation>问问还有哪些游戏可以靠模仿获胜，比如两堆一样多的尼姆博弈。</translation>
    </message>
    <message>
        <source>Every region has a value.
The values of the regions add.
Above 0 Left wins, and below 0 Right wins. At 0 whoever starts loses.</source>
        <translation>每个区域都有一个值。
各区域的值可以相加。
大于 0 时左方胜，小于 0 时右方胜。等于 0 时，谁先走谁输。</translation>
    </message>
    <message>
        <source>Unlike in Cram, a free place may be of use to one player only.</source>
        <translation>和填骨牌不同，这里的空位可能只对一方有用。</translation>
    </message>
    <message>
        <source>Let the class lay dominoes in each region to count them.</source>
        <translation>让全班在每个区域里放骨牌，数一数能放几块。</translation>
    </message>
    <message>
        <source>Let a pupil try against the computer first.</source>
        <translation>先让一名学生和电脑试一局。</translation>
    </message>
    <message>
        <source>Split the class: one half lets Left start, and the other Right.</source>
        <translation>把全班分成两半：一半让左方先走，另一半让右方先走。</translation>
    </message>
    <message>
        <source>Star is also a Nim pile of one counter.</source>
        <translation>“星”也相当于尼姆博弈中只有一个石子的一堆。</translation>
    </message>
    <message>
        <source>A position in which both want to move first is called hot.</source>
        <translation>双方都想抢先走的局面叫作“热”局面。</translation>
    </message>
    <message>
        <source>Ask for the value of each region before the first move.</source>
        <translation>走第一步之前，先问问每个区域的值。</translation>
    </message>
    <message>
        <source>Game › More games has other games with values, such as Toads and Frogs.</source>
        <translation>“对局 › 更多游戏”里还有其他可以算值的游戏，比如蟾蜍与青蛙。</translation>
    </message>
    <message>
        <source>A short race
Take 1, 2, 3 or 4 counters. Get the last one.</source>
        <translation>短跑
每次取 1、2、3 或 4 个石子。争取拿到最后一个。</translation>
    </message>
    <message>
        <source>A longer race
Take 1, 2, 3 or 4 counters. Get the last one.</source>
        <translation>长跑
每次取 1、2、3 或 4 个石子。争取拿到最后一个。</translation>
    </message>
    <message>
        <source>The race to 23
Take 1, 2, 3 or 4 counters. Get the last one.</source>
        <translation>抢 23
每次取 1、2、3 或 4 个石子。争取拿到最后一个。</translation>
    </message>
    <message>
        <source>Two piles
Take any number from one pile. Get the last counter.</source>
        <translation>两堆
从一堆中取任意多个。争取拿到最后一个石子。</translation>
    </message>
    <message>
        <source>Three piles
Take any number from one pile. Get the last counter.</source>
        <translation>三堆
从一堆中取任意多个。争取拿到最后一个石子。</translation>
    </message>
    <message>
        <source>Three tall piles
Take any number from one pile. Get the last counter.</source>
        <translation>三大堆
从一堆中取任意多个。争取拿到最后一个石子。</translation>
    </message>
    <message>
        <source>One domino
Lay dominoes in turn. Lay the last one.</source>
        <translation>一块骨牌
轮流放骨牌。争取放下最后一块。</translation>
    </message>
    <message>
        <source>Twelve squares
Lay dominoes in turn. Lay the last one.</source>
        <translation>十二格
轮流放骨牌。争取放下最后一块。</translation>
    </message>
    <message>
        <source>Twenty squares
Lay dominoes in turn. Lay the last one.</source>
        <translation>二十格
轮流放骨牌。争取放下最后一块。</translation>
    </message>
    <message>
        <source>Four coins
Take a coin from either end. End up richer than the computer.</source>
        <translation>四枚硬币
从任意一端取一枚硬币。争取最后比电脑钱多。</translation>
    </message>
    <message>
        <source>Six coins
Take a coin from either end. End up richer than the computer.</source>
        <translation>六枚硬币
从任意一端取一枚硬币。争取最后比电脑钱多。</translation>
    </message>
    <message>
        <source>Eight coins
Take a coin from either end. End up richer than the computer.</source>
        <translation>八枚硬币
从任意一端取一枚硬币。争取最后比电脑钱多。</translation>
    </message>
    <message>
        <source>Standing dominoes
Your dominoes stand upright, and the computer’s lie flat. Lay the last one.</source>
        <translation>竖放的骨牌
你的骨牌竖着放，电脑的横着放。争取放下最后一块。</translation>
    </message>
    <message>
        <source>Room of your own
Your dominoes stand upright, and the computer’s lie flat. Lay the last one.</source>
        <translation>自己的地盘
你的骨牌竖着放，电脑的横着放。争取放下最后一块。</translation>
    </message>
    <message>
        <source>Sixteen squares
Your dominoes stand upright, and the computer’s lie flat. Lay the last one.</source>
        <translation>十六格
你的骨牌竖着放，电脑的横着放。争取放下最后一块。</translation>
    </message>
    <message>
        <source>Three links
Claim links to join A to B. The computer cuts one after each of your moves.</source>
        <translation>三条连线
占领连线，把 A 和 B 连通。你每走一步，电脑就切断一条。</translation>
    </message>
    <message>
        <source>A small bridge
Claim links to join A to B. The computer cuts one after each of your moves.</source>
        <translation>小桥
占领连线，把 A 和 B 连通。你每走一步，电脑就切断一条。</translation>
    </message>
    <message>
        <source>A long bridge
Claim links to join A to B. The computer cuts one after each of your moves.</source>
        <translation>长桥
占领连线，把 A 和 B 连通。你每走一步，电脑就切断一条。</translation>
    </message>
    <message>
        <source>Play it twice: the button Next game lets the other side begin.</source>
        <translation>玩两局：按“下一局”按钮，就换另一方先走。</translation>
    </message>
    <message>
        <source>Split every pile into groups of 1, 2, 4, 8, and so on.
If every size of group comes in pairs, the position is a trap.
That is adding in binary without carrying, and it is the key to every game of Nim.</source>
        <translation>把每一堆分成 1、2、4、8……个一组。
如果每种大小的组都成对出现，这个局面就是陷阱。
这就是二进制的不进位加法，是每一局尼姆博弈的取胜之道。</translation>
    </message>
    <message>
        <source>The sum is 6, and there are three winning first moves. Let the class check each turn on paper.</source>
        <translation>和是 6，第一步有三种必胜走法。让全班在纸上验算每一步。</translation>
    </message>
    <message>
        <source>Left wins</source>
        <translation>左方胜</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>右方胜</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>谁先走谁胜</translation>
    </message>
    <message>
        <source>Whoever starts loses</source>
        <translation>谁先走谁输</translation>
    </message>
    <message>
        <source>There are 99 counters. Would you rather go first or second?</source>
        <translation>有 99 个石子。你想先走还是后走？</translation>
    </message>
    <message>
        <source>First. Take 4 to leave 95: the traps are the multiples of 5.</source>
        <translation>先走。取 4 个，剩下 95：陷阱就是 5 的倍数。</translation>
    </message>
    <message>
        <source>A trap is a pile from which the player to move loses. Here are 8. Can you leave a trap?</source>
        <translation>轮到谁走谁就输的一堆叫作陷阱。这里有 8 个。你能留下一个陷阱吗？</translation>
    </message>
    <message>
        <source>0 and 5 are traps. How many counters has the next trap?</source>
        <translation>0 和 5 是陷阱。下一个陷阱有几个石子？</translation>
    </message>
    <message>
        <source>Your turn: write 6 in Fibonacci digits, with the place values 1, 2, 3, 5, 8, …</source>
        <translation>轮到你了：写出 6 的斐波那契表示，各位的位值是 1、2、3、5、8……</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>ListLayout</name>
    <message>
        <source>It is not clear which two columns hold the piles: head them x and y, and give no other column those headings.</source>
        <translation>无法确定哪两列是两堆的数量：请把这两列的标题写成 x 和 y，其他列不要用这两个标题。</translation>
    </message>
    <message>
        <source>%1 does not fit the columns of the list.</source>
        <translation>%1 与列表的各列对不上。</translation>
    </message>
    <message>
        <source>%1 has no number for pile %2.</source>
        <translation>%1 中没有 %2 堆的数量。</translation>
    </message>
</context>
<context>
    <name>Maundy</name>
    <message>
        <source>Maundy Cake</source>
        <translation>等分蛋糕（Maundy Cake）</translation>
    </message>
    <message>
        <source>Click a dashed line to cut the cake into equal pieces.</source>
        <translation>点击一条虚线，把蛋糕切成相等的小块。</translation>
    </message>
    <message>
        <source>Write each cake as rows × columns, with + between cakes, as in 2x3+4x6.</source>
        <translation>把每块蛋糕写成行数 × 列数，蛋糕之间用 + 连接，如 2x3+4x6。</translation>
    </message>
    <message>
        <source>Left (vertical)</source>
        <translation>左方（竖）</translation>
    </message>
    <message>
        <source>Right (horizontal)</source>
        <translation>右方（横）</translation>
    </message>
    <message>
        <source>Left cuts along a vertical line.</source>
        <translation>左方沿竖线切。</translation>
    </message>
    <message>
        <source>Right cuts along a horizontal line.</source>
        <translation>右方沿横线切。</translation>
    </message>
    <message>
        <source>Primes</source>
        <translation>质数</translation>
    </message>
    <message>
        <source>Count the prime factors of the marked cake’s sides, with repeats. If its width has more, the cake is good for Left. If its height has more, it is good for Right. If they have equally many, it is worth 0.</source>
        <translation>数一数标出的蛋糕两条边长各有几个质因数（重复的也算）。列数的质因数多，蛋糕对左方有利；行数的质因数多，对右方有利；一样多，它的值就是 0。</translation>
    </message>
    <message>
        <source>primes</source>
        <translation>质因数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>切法</translation>
    </message>
    <message>
        <source>The player to move cannot cut the marked cake.</source>
        <translation>轮到走的一方不能切标出的蛋糕。</translation>
    </message>
    <message>
        <source>What the marked cake is worth after each of Left’s cuts. The highest is best for Left.</source>
        <translation>标出的蛋糕在左方每种切法之后的值。值最大的对左方最好。</translation>
    </message>
    <message>
        <source>What the marked cake is worth after each of Right’s cuts. The lowest is best for Right.</source>
        <translation>标出的蛋糕在右方每种切法之后的值。值最小的对右方最好。</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>each</source>
        <translation>每块</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Cut cakes into equal pieces, and make the last cut.</source>
        <translation>把蛋糕切成相等的小块，争取切最后一刀。</translation>
    </message>
    <message>
        <source>Take turns to cut one cake along its lines into two or more equal pieces. Left’s cuts are vertical, and Right’s are horizontal.</source>
        <translation>两人轮流沿格线把一块蛋糕切成相等的两块或更多块。左方竖着切，右方横着切。</translation>
    </message>
    <message>
        <source>Whoever cannot cut loses.</source>
        <translation>谁不能再切，谁就输。</translation>
    </message>
</context>
<context>
    <name>Misere</name>
    <message>
        <source>%1 cannot be played so that the last move loses.</source>
        <translation>%1 不能按“走最后一步的人输”来玩。</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1（反常玩法）</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>走最后一步的人输。</translation>
    </message>
    <message>
        <source>Bouton’s rule</source>
        <translation>布顿法则</translation>
    </message>
    <message>
        <source>Values do not add</source>
        <translation>值不能相加</translation>
    </message>
    <message>
        <source>The player to move wins with the piles</source>
        <translation>轮到走的人会赢的局面</translation>
    </message>
    <message>
        <source>The player to move loses with the piles</source>
        <translation>轮到走的人会输的局面</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The program knows no rule for this game, so it tries the moves. A player who cannot move has won. A position is lost if every move from it gives the other player a win.</source>
        <translation>程序不知道这个游戏的取胜法则，所以逐一尝试各种走法。无步可走的人获胜。如果从一个局面出发的每一步都让对方获胜，这个局面就是必败的。</translation>
    </message>
    <message>
        <source>While at least two piles hold more than one counter, play as in usual Nim: make the binary sum 0. If it is 0 already, the player to move loses.</source>
        <translation>只要至少还有两堆多于一个石子，就按普通尼姆来玩：让二进制和变成 0。如果它已经是 0，轮到走的人就输。</translation>
    </message>
    <message>
        <source>At most one pile holds more than one counter, so the binary sum no longer decides. The player to move loses just if there are only single counters, and an odd number of them. So try to leave that.</source>
        <translation>多于一个石子的堆最多只有一堆，所以二进制和不再决定胜负。只有当剩下的都是单个石子、而且堆数是奇数时，轮到走的人才会输。所以要设法留下这样的局面。</translation>
    </message>
    <message>
        <source>In usual Nim, two equal piles are worth 0, so the player to move loses. When the last move loses, the values of the parts no longer tell who wins the whole. The piles 1, 1 and the piles 2, 2 are both worth 0, but in misère Nim:</source>
        <translation>在普通尼姆中，两个相同的堆的值是 0，所以轮到走的人输。如果走最后一步的人输，各部分的值就不能再说明整体的胜负。局面 1, 1 和 2, 2 的值都是 0，但在反常尼姆中：</translation>
    </message>
</context>
<context>
    <name>MockTurtles</name>
    <message>
        <source>Mock Turtles</source>
        <translation>假海龟</translation>
    </message>
    <message>
        <source>Click up to three coins, then Move.</source>
        <translation>点击至多三枚硬币，再点“走这步”。</translation>
    </message>
    <message>
        <source>Write H for heads and T for tails, as in TTHTHHTT.</source>
        <translation>用 H 表示正面，用 T 表示反面，如 TTHTHHTT。</translation>
    </message>
    <message>
        <source>Turn at most three coins.</source>
        <translation>最多翻转三枚硬币。</translation>
    </message>
    <message>
        <source>Click more coins, or Move.</source>
        <translation>继续点击硬币，或点“走这步”。</translation>
    </message>
    <message>
        <source>Also click a coin with heads, farther to the right.</source>
        <translation>还要点击更靠右的一枚正面（H）硬币。</translation>
    </message>
    <message>
        <source>Of the coins that you turn, the one farthest to the right must go from heads to tails.</source>
        <translation>所选硬币中最右边的一枚必须从正面（H）翻到反面（T）。</translation>
    </message>
    <message>
        <source>Codeword</source>
        <translation>码字</translation>
    </message>
    <message>
        <source>The lost rows are the words of a Hamming code: they have an even number of heads, whose places add up to 0 in binary without carrying.</source>
        <translation>必败的排正是一种汉明码的码字：正面的个数是偶数，而且把它们的位置编号按二进制不进位相加，和为 0。</translation>
    </message>
    <message>
        <source>This row is a codeword. Any two differ in four coins at least, so no move reaches another.</source>
        <translation>这一排是码字。任意两个码字至少有四枚硬币不同，所以一步走不到另一个码字。</translation>
    </message>
    <message>
        <source>This row is a codeword, but for the errors that are marked. To win, mend them: turn %1.</source>
        <translation>这一排是带有错误的码字，错误处标有“!”。改正它们就能获胜：翻转 %1。</translation>
    </message>
    <message>
        <source>This row is a codeword with one error, which is marked. That coin shows tails, so it cannot be turned alone. Go to another codeword: turn %1.</source>
        <translation>这一排是带有一处错误的码字，错误处标有“!”。那枚硬币是反面，不能单独翻转。请走到另一个码字：翻转 %1。</translation>
    </message>
    <message>
        <source>row</source>
        <translation>这一排</translation>
    </message>
    <message>
        <source>codeword</source>
        <translation>码字</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Heads at place i is worth 2·i or 2·i + 1, whichever has an odd number of ones in binary. Add the values without carrying. The player to move loses exactly when the sum is 0.</source>
        <translation>位置 i 上的正面，值是 2·i 和 2·i + 1 中二进制里有奇数个 1 的那一个。把各值不进位相加。和为 0 时轮到走的一方必败，否则必胜。</translation>
    </message>
    <message>
        <source>Turn up to three coins over, and leave only tails.</source>
        <translation>每次最多翻三枚硬币，争取只留下反面。</translation>
    </message>
    <message>
        <source>Take turns to turn over one, two or three coins. The one farthest to the right must go from heads (H) to tails (T).</source>
        <translation>两人轮流翻转一枚、两枚或三枚硬币。其中最右边的一枚必须从正面（H）翻到反面（T）。</translation>
    </message>
    <message>
        <source>Whoever leaves only tails wins.</source>
        <translation>谁让硬币全部变成反面，谁就获胜。</translation>
    </message>
</context>
<context>
    <name>Moore</name>
    <message>
        <source>Moore’s slow Nim</source>
        <translation>摩尔慢尼姆</translation>
    </message>
    <message>
        <source>Click the piles to take from, then Move.</source>
        <translation>点击要取石子的那几堆，再点“走这步”。</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 3,4,5.</source>
        <translation>写出各堆的石子数，如 3,4,5。</translation>
    </message>
    <message>
        <source>Click more piles, or Move.</source>
        <translation>继续点击其他堆，或点“走这步”。</translation>
    </message>
    <message>
        <source>Parity word</source>
        <translation>奇偶串</translation>
    </message>
    <message>
        <source>List the piles from the largest down, and write 1 for odd and 0 for even.</source>
        <translation>把各堆从大到小排列，奇数写 1，偶数写 0。</translation>
    </message>
    <message>
        <source>The answer comes from a search.</source>
        <translation>答案由搜索得出。</translation>
    </message>
    <message>
        <source>This is proved.</source>
        <translation>这已得到证明。</translation>
    </message>
    <message>
        <source>For this many piles that is only observed, so the answer comes from a search.</source>
        <translation>堆数这么多时，这只是观察所得，所以答案由搜索得出。</translation>
    </message>
    <message>
        <source>word</source>
        <translation>奇偶串</translation>
    </message>
    <message>
        <source>To win, take %1.</source>
        <translation>要想获胜，就%1。</translation>
    </message>
    <message>
        <source>then</source>
        <translation>走完后</translation>
    </message>
    <message>
        <source>With this many piles the game must be searched, and no pile may hold more than %1.</source>
        <translation>堆数这么多时必须靠搜索求解，每堆不能超过 %1 个。</translation>
    </message>
    <message>
        <source>sizes</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Take one counter each from a few piles, and take the last.</source>
        <translation>从几堆中各取一枚，争取拿到最后一枚。</translation>
    </message>
    <message>
        <source>Most piles in a move</source>
        <translation>每步最多取几堆</translation>
    </message>
    <message>
        <source>Take turns to pick some piles, at most %1, and take one counter from each.</source>
        <translation>两人轮流选出至多 %1 堆，从每堆各取一个石子。</translation>
    </message>
    <message>
        <source>Whoever takes the last counter wins.</source>
        <translation>谁取走最后一个石子，谁就获胜。</translation>
    </message>
</context>
<context>
    <name>MooreWords</name>
    <message>
        <source>A word that is sometimes lost</source>
        <translation>有时必败的奇偶串</translation>
    </message>
    <message>
        <source>A word that is always lost</source>
        <translation>总是必败的奇偶串</translation>
    </message>
    <message>
        <source>Parity words</source>
        <translation>奇偶串</translation>
    </message>
    <message>
        <source>Words that are always lost</source>
        <translation>总是必败的奇偶串个数</translation>
    </message>
    <message>
        <source>Words that are sometimes lost</source>
        <translation>有时必败的奇偶串个数</translation>
    </message>
    <message>
        <source>This is proved.</source>
        <translation>这已得到证明。</translation>
    </message>
    <message>
        <source>This is only observed, on these piles.</source>
        <translation>这只是在这些石子堆上观察到的结果。</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Lost for the player to move</source>
        <translation>轮到走的一方必败</translation>
    </message>
    <message>
        <source>With this many odd piles: %1</source>
        <translation>有 %1 堆是奇数的</translation>
    </message>
    <message>
        <source>… and lost</source>
        <translation>……其中必败的</translation>
    </message>
    <message>
        <source>Do odd and even decide?</source>
        <translation>奇偶能决定胜负吗？</translation>
    </message>
    <message>
        <source>Give the number of piles, the largest pile, and from how many piles a move may take.</source>
        <translation>请给出堆数、最大一堆的石子数，以及一步最多可从几堆中取子。</translation>
    </message>
</context>
<context>
    <name>MoveBar</name>
    <message>
        <source>Take</source>
        <translation>取</translation>
    </message>
    <message>
        <source>How many to take</source>
        <translation>要取的数量</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走这步</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>MoveOrdersCount</name>
    <message>
        <source>The board may have up to %1 free squares.</source>
        <translation>棋盘最多可以有 %1 个空格。</translation>
    </message>
    <message>
        <source>Turns that can arise</source>
        <translation>可能出现的回合</translation>
    </message>
    <message>
        <source>Fewest replies first</source>
        <translation>先试对手应法最少的</translation>
    </message>
    <message>
        <source>Winning moves first</source>
        <translation>先试必胜走法</translation>
    </message>
    <message>
        <source>Most own moves remaining first</source>
        <translation>先试给自己留下走法最多的</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>逐行尝试</translation>
    </message>
    <message>
        <source>Most replies first</source>
        <translation>先试对手应法最多的</translation>
    </message>
    <message>
        <source>Losing moves first</source>
        <translation>先试必败走法</translation>
    </message>
    <message>
        <source>A search for who wins can stop at the first winning move, so the order in which it tries moves matters. Here it looks at %1 turns with the best order, and at %2 with the worst.</source>
        <translation>搜索胜负时，找到第一种必胜走法就可以停下，所以尝试走法的顺序很重要。这里按最好的顺序要查看 %1 个回合，按最差的顺序要查看 %2 个。</translation>
    </message>
    <message>
        <source>Which move should a search try first?</source>
        <translation>搜索应该先试哪种走法？</translation>
    </message>
    <message>
        <source>Give a board, as in 4x5.</source>
        <translation>请给出一个棋盘，如 4x5。</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>There is no such queen.</source>
        <translation>没有这个皇后。</translation>
    </message>
    <message>
        <source>Taking nothing is no move: the queen must leave her square.</source>
        <translation>不取子不算一步：皇后必须离开所在的格子。</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 在棋盘之外。</translation>
    </message>
    <message>
        <source>The queen cannot move right or up: piles only shrink.</source>
        <translation>皇后不能向右或向上走：石子只能减少。</translation>
    </message>
    <message>
        <source>That takes %1 from x and %2 from y. Take from one pile, or equally from both.</source>
        <translation>这一步从 x 取 %1 个，从 y 取 %2 个。请只从一堆取，或从两堆取同样多。</translation>
    </message>
    <message>
        <source>That takes %1 from x and %2 from y, which this rule does not allow.</source>
        <translation>这一步从 x 取 %1 个，从 y 取 %2 个，此规则不允许这样走。</translation>
    </message>
    <message>
        <source>A pawn blocks %1: the queen may pass over it, but not land there.</source>
        <translation>%1 被兵封锁：皇后可以越过它，但不能停在那里。</translation>
    </message>
    <message>
        <source>That would imitate the last move once too often.</source>
        <translation>这样走会超出允许连续模仿的次数。</translation>
    </message>
    <message>
        <source>The pawns must be set before the queen moves.</source>
        <translation>必须先放好兵，皇后才能走。</translation>
    </message>
    <message>
        <source>No pawns may be set now.</source>
        <translation>现在不能放兵。</translation>
    </message>
    <message numerus="yes">
        <source>Only %n pawn(s) may be set.</source>
        <translation>
            <numerusform>最多只能放 %n 个兵。</numerusform>
        </translation>
    </message>
    <message>
        <source>A pawn must stand on a move that this rule lets you block.</source>
        <translation>兵必须放在此规则允许封锁的落点上。</translation>
    </message>
    <message>
        <source>Two pawns cannot share a square.</source>
        <translation>两个兵不能放在同一格。</translation>
    </message>
    <message>
        <source>no pawns</source>
        <translation>不放兵</translation>
    </message>
    <message>
        <source>pawns on %1</source>
        <translation>在 %1 放兵</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>冷</translation>
    </message>
    <message>
        <source>hot</source>
        <translation>热</translation>
    </message>
</context>
<context>
    <name>NamedFormula</name>
    <message>
        <source>The king</source>
        <translation>国王</translation>
    </message>
    <message>
        <source>Move one square left, down or diagonally.</source>
        <translation>向左、向下或沿对角线走一格。</translation>
    </message>
    <message>
        <source>The short queen</source>
        <translation>短步皇后</translation>
    </message>
    <message>
        <source>Move as a queen, but at most three squares.</source>
        <translation>按皇后的走法走，但至多走三格。</translation>
    </message>
    <message>
        <source>(s, t)-Wythoff</source>
        <translation>(s, t)-威佐夫博弈</translation>
    </message>
    <message>
        <source>Take from one pile, or from both if the larger amount is at most one more than twice the smaller.</source>
        <translation>从一堆取子；或从两堆取子，所取的较大数量至多比较小数量的两倍多 1。</translation>
    </message>
    <message>
        <source>(2, 3)-Maharaja</source>
        <translation>(2, 3)-大君尼姆</translation>
    </message>
    <message>
        <source>Move as a queen, or take 2 from one pile with 3 from the other.</source>
        <translation>按皇后的走法走，或从一堆取 2 个并从另一堆取 3 个。</translation>
    </message>
    <message>
        <source>Modular Wythoff</source>
        <translation>模 15 威佐夫博弈</translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by a multiple of 15.</source>
        <translation>从一堆取子；或从两堆取子，所取数量之差是 15 的倍数。</translation>
    </message>
    <message>
        <source>Ryuo Nim</source>
        <translation>龙王尼姆（Ryuo）</translation>
    </message>
    <message>
        <source>Move as a rook, or one square diagonally.</source>
        <translation>按车的走法走，或沿对角线走一格。</translation>
    </message>
    <message>
        <source>A target triangle</source>
        <translation>三角形目标区</translation>
    </message>
    <message>
        <source>Move as a queen. The game ends once at most two counters are left.</source>
        <translation>按皇后的走法走。剩下的石子不超过两个时，游戏结束。</translation>
    </message>
    <message>
        <source>Euclid</source>
        <translation>欧几里得博弈</translation>
    </message>
    <message>
        <source>Take a multiple of one pile from the other. The game ends once a pile is empty.</source>
        <translation>从一堆中取走另一堆数量的倍数。有一堆取空时，游戏结束。</translation>
    </message>
    <message>
        <source>R-Wythoff</source>
        <translation>R-威佐夫博弈</translation>
    </message>
    <message>
        <source>Take equally from both piles, or any number from the larger one.</source>
        <translation>从两堆等量取子，或从较大堆取任意多个。</translation>
    </message>
    <message>
        <source>E-Wythoff</source>
        <translation>E-威佐夫博弈</translation>
    </message>
    <message>
        <source>Move as a queen, or take more from the smaller pile than from the larger.</source>
        <translation>按皇后的走法走，或从两堆取子，且从较小堆取的比从较大堆取的多。</translation>
    </message>
    <message>
        <source>F-Wythoff</source>
        <translation>F-威佐夫博弈</translation>
    </message>
    <message>
        <source>Take from one pile, or equally from both if the smaller then still fits into the larger as many times.</source>
        <translation>从一堆取子；或从两堆等量取子，但取后较大堆除以较小堆的商（不计余数）必须不变。</translation>
    </message>
    <message>
        <source>Wythoff with a reserve (Wₖ)</source>
        <translation>留底威佐夫博弈（Wₖ）</translation>
    </message>
    <message>
        <source>Move as a queen, but a diagonal move must leave at least 3 in each pile.</source>
        <translation>按皇后的走法走，但沿对角线走后每堆必须至少剩下 3 个。</translation>
    </message>
</context>
<context>
    <name>NamedValueWords</name>
    <message>
        <source>The bracket after %1 is not closed.</source>
        <translation>%1 后面的括号没有闭合。</translation>
    </message>
    <message>
        <source>Positions of %1 have no values here, so they cannot be added or compared.</source>
        <translation>%1 的局面在这里没有值，所以不能相加或比较。</translation>
    </message>
    <message>
        <source>The value of %1 is not known.</source>
        <translation>%1 的值未知。</translation>
    </message>
    <message>
        <source>The value of %1 takes too long to find as you type. The command “wythoff solve” can take longer.</source>
        <translation>边输入边求 %1 的值太费时间。命令“wythoff solve”可以算得更久。</translation>
    </message>
    <message>
        <source>%1 is worth a Nim pile of more than %2, which is too large for a sum.</source>
        <translation>%1 的值是大于 %2 的尼姆堆，太大了，不能放进和里。</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence.</extracomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>No move is left, and in misère play the player who cannot move wins.</source>
        <translation>已无步可走；在反常玩法中，无步可走者获胜。</translation>
    </message>
    <message>
        <source>The queen has reached the corner.</source>
        <translation>皇后已到达角落。</translation>
    </message>
    <message>
        <source>No move is left, and the player who cannot move loses.</source>
        <translation>已无步可走，无步可走者输。</translation>
    </message>
    <message numerus="yes">
        <source>Click up to %n dotted square(s) to block.</source>
        <translation>
            <numerusform>点击带圆点的格子进行封锁，最多 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Who wins from here is still being solved.</source>
        <translation>此局面的胜负仍在求解中。</translation>
    </message>
    <message>
        <source>Who wins from here is not known, so the computer can only guess.</source>
        <translation>此局面的胜负未知，电脑只能猜着走。</translation>
    </message>
    <message>
        <source>Cold square: the pawns can block every winning move.</source>
        <translation>冷格：兵可以封锁所有必胜走法。</translation>
    </message>
    <message>
        <source>Hot square: the pawns cannot block every winning move.</source>
        <translation>热格：兵无法封锁所有必胜走法。</translation>
    </message>
    <message>
        <source>you lose, unless the computer slips.</source>
        <translation>除非电脑失误，否则你会输。</translation>
    </message>
    <message>
        <source>the player to move loses.</source>
        <translation>轮到走的一方必败。</translation>
    </message>
    <message>
        <source>whatever you do, the computer can win.</source>
        <translation>无论你怎么走，电脑都能获胜。</translation>
    </message>
    <message>
        <source>Cold square: %1</source>
        <translation>冷格：%1</translation>
    </message>
    <message>
        <source>Cold position: %1</source>
        <translation>冷局面：%1</translation>
    </message>
    <message>
        <source>you can win, by moving %1.</source>
        <translation>你可以获胜，走法是%1。</translation>
    </message>
    <message>
        <source>the player to move wins, by moving %1.</source>
        <translation>轮到走的一方必胜，走法是%1。</translation>
    </message>
    <message>
        <source>you can win, by moving to %1.</source>
        <translation>你可以获胜，只需走到 %1。</translation>
    </message>
    <message>
        <source>the player to move wins, by moving to %1.</source>
        <translation>轮到走的一方必胜，只需走到 %1。</translation>
    </message>
    <message>
        <source>Hot square: %1</source>
        <translation>热格：%1</translation>
    </message>
    <message>
        <source>Hot position: %1</source>
        <translation>热局面：%1</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>走最后一步的人输。</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>走最后一步的人获胜。</translation>
    </message>
    <message>
        <source>The computer is paused.</source>
        <translation>电脑已暂停。</translation>
    </message>
    <message>
        <source>Imitations running, of %1 allowed: %2 %3, %4 %5.</source>
        <extracomment>%2 and %4 are the players&apos; names, and %3 and %5 their counts.</extracomment>
        <translation>连续模仿（允许 %1 次）：%2 已用 %3 次，%4 已用 %5 次。</translation>
    </message>
    <message>
        <source>Taking %1 from the larger pile imitates.</source>
        <translation>从较大堆取 %1 个算作模仿。</translation>
    </message>
    <message>
        <source>Taking %1 from the larger pile is forbidden.</source>
        <translation>禁止从较大堆取 %1 个。</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>猜着走</translation>
    </message>
    <message>
        <source>Computer against computer (%1)</source>
        <translation>电脑对电脑（%1）</translation>
    </message>
    <message>
        <source>You against the computer (%1)</source>
        <translation>人机对弈（%1）</translation>
    </message>
    <message>
        <source>Last move, %1: %2.</source>
        <translation>上一步（%1）：%2。</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 在棋盘之外。</translation>
    </message>
    <message>
        <source>Square %1.</source>
        <translation>格子 %1。</translation>
    </message>
    <message>
        <source>%1 is cold: whoever must move from it loses.</source>
        <translation>%1 是冷格：从这里走的一方必败。</translation>
    </message>
    <message>
        <source>%1 is hot: whoever must move from it can win.</source>
        <translation>%1 是热格：从这里走的一方必胜。</translation>
    </message>
    <message>
        <source>Whether %1 is cold is not known.</source>
        <translation>尚不知道 %1 是否为冷格。</translation>
    </message>
    <message>
        <source>Pair %1.</source>
        <translation>第 %1 对。</translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation>你的标记：%1。</translation>
    </message>
    <message>
        <source>It has no options, so its Grundy value is 0.</source>
        <translation>它没有后继格，所以 Grundy 值为 0。</translation>
    </message>
    <message>
        <source>Its options have the values %1. The first gap, %2, is its Grundy value.</source>
        <translation>其后继格的值为 %1。第一个空缺的数 %2 就是它的 Grundy 值。</translation>
    </message>
    <message>
        <source>The Grundy value of %1 is %2, by a proved period.</source>
        <translation>根据已证明的周期，%1 的 Grundy 值是 %2。</translation>
    </message>
    <message>
        <source>Whoever moves the queen onto the star wins.</source>
        <translation>谁把皇后走到星星上，谁就获胜。</translation>
    </message>
    <message>
        <source>Here %1.</source>
        <translation>这里 %1。</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>Bridg-It needs a size from 1 to %1.</source>
        <translation>Bridg-It 的大小必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>A network has at most %1 links.</source>
        <translation>一个网络最多有 %1 条连线。</translation>
    </message>
    <message>
        <source>%1 is no link: join two short names with - or =.</source>
        <translation>%1 不是连线：请用 - 或 = 连接两个简短的名称。</translation>
    </message>
    <message>
        <source>No link touches the ends, which are the capitals A and B.</source>
        <translation>没有连线连到端点；端点是大写字母 A 和 B。</translation>
    </message>
    <message>
        <source>dot %2 of row %1</source>
        <translation>第 %1 行第 %2 个点</translation>
    </message>
    <message>
        <source>the link from %1 to %2</source>
        <translation>从 %1 到 %2 的连线</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>对弈双方(&amp;P)</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>人机对弈</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人对弈</translation>
    </message>
    <message>
        <source>Computer against computer</source>
        <translation>电脑对电脑</translation>
    </message>
    <message>
        <source>&amp;Computer’s level</source>
        <translation>电脑水平(&amp;C)</translation>
    </message>
    <message>
        <source>Beginner: often moves at random</source>
        <translation>入门：经常随意走</translation>
    </message>
    <message>
        <source>Casual: sometimes slips</source>
        <translation>休闲：有时失误</translation>
    </message>
    <message>
        <source>Strong: seldom slips</source>
        <translation>高手：很少失误</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完美</translation>
    </message>
    <message>
        <source>Who &amp;begins</source>
        <translation>先手(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>名字(&amp;N)</translation>
    </message>
    <message>
        <source>Name of player 1</source>
        <translation>玩家 1 的名字</translation>
    </message>
    <message>
        <source>Name of player 2</source>
        <translation>玩家 2 的名字</translation>
    </message>
    <message>
        <source>&amp;You play</source>
        <translation>你的一方(&amp;Y)</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>At &amp;random</source>
        <translation>随机(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Nim</name>
    <message>
        <source>Nim</source>
        <translation>尼姆博弈</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 3,4,5.</source>
        <translation>写出各堆的石子数，如 3,4,5。</translation>
    </message>
    <message>
        <source>Take from one pile only.</source>
        <translation>只能从一堆中取。</translation>
    </message>
    <message>
        <source>Binary sums</source>
        <translation>二进制求和</translation>
    </message>
    <message>
        <source>Write the piles in binary, and add each column without carrying: an even number of ones gives 0.</source>
        <translation>把各堆的石子数写成二进制，逐列相加，不进位：有偶数个 1 就得 0。</translation>
    </message>
    <message>
        <source>The sum is 0, and any move changes it. So the player to move loses.</source>
        <translation>和为 0，而任何走法都会改变它。所以轮到走的一方必败。</translation>
    </message>
    <message>
        <source>To win, make the sum 0. Find its first 1, and pick a pile with a 1 in that column: take %1.</source>
        <translation>要想获胜，就让和变为 0。找到和里最左边的 1，选一个在这一列也是 1 的堆：%1。</translation>
    </message>
    <message>
        <source>Take from one pile, and get the last counter.</source>
        <translation>每次从一堆中取，争取拿到最后一枚。</translation>
    </message>
    <message>
        <source>Take turns to take any number of counters from one pile.</source>
        <translation>两人轮流从一堆中取任意多个石子。</translation>
    </message>
    <message>
        <source>Whoever takes the last counter wins.</source>
        <translation>谁取走最后一个石子，谁就获胜。</translation>
    </message>
    <message>
        <source>Click a counter to take it and all after it in its pile.</source>
        <translation>单击一个石子，取走它以及同一堆中排在它后面的所有石子。</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Teacher’s notes</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Expected answer</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>交换屏幕</translation>
    </message>
</context>
<context>
    <name>NumberReader</name>
    <message>
        <source>%1 is too large: the most digits a number may have is %2.</source>
        <translation>%1 太大：一个数最多可有 %2 位。</translation>
    </message>
    <message>
        <source>%1 is not a number: write digits, such as 13, or a power, such as 10^100.</source>
        <translation>%1 不是数：请写数字，如 13，或写成幂，如 10^100。</translation>
    </message>
    <message>
        <source>A number is missing: write digits, such as 13.</source>
        <translation>缺少一个数：请写数字，如 13。</translation>
    </message>
    <message>
        <source>%1 is in E notation, which drops digits: write every digit (in a spreadsheet, format the cell as text), or a power such as 10^11.</source>
        <translation>%1 使用了 E 记数法，会丢失数位：请写出每一位（在电子表格中可将单元格设为文本格式），或写成幂，如 10^11。</translation>
    </message>
    <message>
        <source>%1 seems to have thousands separators: write the digits without them.</source>
        <translation>%1 似乎带有千位分隔符：请去掉分隔符，只写数字。</translation>
    </message>
    <message>
        <source>%1 is a fraction: write a whole number.</source>
        <translation>%1 是分数或小数：请写整数。</translation>
    </message>
    <message>
        <source>%1 is negative: write a whole number from 0 up.</source>
        <translation>%1 是负数：请写不小于 0 的整数。</translation>
    </message>
    <message>
        <source>%1 seems to be one number with thousands separators: write two numbers without them, such as 1000 2000.</source>
        <translation>%1 似乎是一个带千位分隔符的数：请写两个不带分隔符的数，如 1000 2000。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n number(s), but a position is two numbers, such as 3 5.</source>
        <translation>
            <numerusform>%1 含有 %n 个数，但局面应为两个数，如 3 5。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>A page holds 1 to %1 steps, and this lesson has %2.</source>
        <translation>一个网页可容纳 1 到 %1 步，而这节课有 %2 步。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>This is too large to be played on the page, so it is only a picture there. Try a smaller position.</source>
        <translation>这个局面太大，无法在网页上对弈，所以只显示为图片。请试试小一些的局面。</translation>
    </message>
    <message>
        <source>Too large to be played on the page, and so only a picture with its question: step %1.</source>
        <translation>太大而无法在网页上对弈，因此只有图片和问题：第 %1 步。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>This board is only a picture. Play it on paper.</source>
        <translation>这个棋盘只是图片。请在纸上玩。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>To play, open this page in a web browser. On an iPad, open it from your school’s site, and not as a file.</source>
        <translation>要玩游戏，请用浏览器打开本页。在 iPad 上，请从学校的网站打开，不要作为文件打开。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>answer shown</source>
        <translation>看了答案</translation>
    </message>
    <message>
        <source>right later</source>
        <translation>后来答对</translation>
    </message>
    <message>
        <source>right at once</source>
        <translation>一次答对</translation>
    </message>
    <message>
        <source>Copy this code, and give it to your teacher with your name.</source>
        <translation>复制这个结果码，连同你的姓名一起交给老师。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>结果码已复制。</translation>
    </message>
    <message>
        <source>Select the code, and copy it or write it down.</source>
        <translation>请选中结果码，复制或抄写下来。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>This erases your work and your code, for the next pupil.</source>
        <translation>这会清除你的作答和结果码，留给下一位同学。</translation>
    </message>
    <message>
        <source>Erase and start again</source>
        <translation>清除并重新开始</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>正确！</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>不对，再试一次。</translation>
    </message>
    <message>
        <source>Your number</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Type a number, such as 12 or 0.5.</source>
        <translation>请输入一个数，例如 12 或 0.5。</translation>
    </message>
    <message>
        <source>Tap a square once for cold, and twice for hot.</source>
        <translation>点一下标为冷格，点两下标为热格。</translation>
    </message>
    <message>
        <source>marked cold</source>
        <translation>已标为冷格</translation>
    </message>
    <message>
        <source>marked hot</source>
        <translation>已标为热格</translation>
    </message>
    <message>
        <source>The framed marks are wrong. An arrow shows a winning move.</source>
        <translation>带框的标记是错的。箭头表示必胜的一步。</translation>
    </message>
    <message>
        <source>Right so far. Cold squares still to find: %1.</source>
        <translation>到目前为止都对。还有 %1 个冷格要找。</translation>
    </message>
    <message>
        <source>Right: you have found them all.</source>
        <translation>正确：你全都找到了。</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Right: your line runs along the points.</source>
        <translation>正确：你的直线贴合这些点。</translation>
    </message>
    <message>
        <source>Your line is too steep.</source>
        <translation>你的直线太陡了。</translation>
    </message>
    <message>
        <source>Your line is not steep enough.</source>
        <translation>你的直线还不够陡。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你走</translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation>轮到你走：%1</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>只要不失误，你就能获胜。</translation>
    </message>
    <message>
        <source>%1 can win, whatever the other does.</source>
        <translation>无论对手怎么走，%1 都能获胜。</translation>
    </message>
    <message>
        <source>Last move: %1.</source>
        <translation>上一步：%1。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走这步</translation>
    </message>
    <message>
        <source>Take from %1</source>
        <translation>从 %1 取走</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>不能这样走。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>和电脑对弈</translation>
    </message>
    <message>
        <source>Play a neighbour</source>
        <translation>和同桌对弈</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>正确：这一步能获胜。</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>下得好！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>这次没成功。</translation>
    </message>
    <message>
        <source>That ends the game, and you do not win it.</source>
        <translation>这一步结束了对局，而你没有赢。</translation>
    </message>
    <message>
        <source>The computer answers %1. Now you cannot win.</source>
        <translation>电脑应以 %1。现在你赢不了了。</translation>
    </message>
    <message>
        <source>A winning move: %1.</source>
        <translation>一步制胜的走法：%1。</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>只要对手不失误，怎么走都赢不了。</translation>
    </message>
    <message>
        <source>only a picture</source>
        <translation>只是图片</translation>
    </message>
    <message>
        <source>No pupil can do the task of step %1, as no move wins there.</source>
        <translation>没有学生能完成第 %1 步的任务，因为那里没有必胜的走法。</translation>
    </message>
    <message>
        <source>Still to do: step %1.</source>
        <translation>还没完成：第 %1 步。</translation>
    </message>
    <message>
        <source>The computer answers %1, and wins.</source>
        <translation>电脑的应对是 %1，它赢了。</translation>
    </message>
</context>
<context>
    <name>PairingCount</name>
    <message>
        <source>This census takes at most %1 free squares.</source>
        <translation>此项统计最多接受 %1 个空格。</translation>
    </message>
    <message>
        <source>Positions that can arise</source>
        <translation>可能出现的局面</translation>
    </message>
    <message>
        <source>The simple check says “win”</source>
        <translation>简单检查判为“胜”</translation>
    </message>
    <message>
        <source>… and is wrong</source>
        <translation>……其中判错的</translation>
    </message>
    <message>
        <source>The careful check says “win”</source>
        <translation>仔细检查判为“胜”</translation>
    </message>
    <message>
        <source>Paired by a half turn</source>
        <translation>旋转半圈可配对的</translation>
    </message>
    <message>
        <source>Kept by a quarter turn</source>
        <translation>旋转四分之一圈不变的</translation>
    </message>
    <message>
        <source>Does pairing work?</source>
        <translation>配对管用吗？</translation>
    </message>
    <message>
        <source>Give a board, as in 4x5.</source>
        <translation>请给出一个棋盘，如 4x5。</translation>
    </message>
    <message>
        <source>A simple check says that you win if some move leaves a board that looks the same after a half turn. It is wrong %1 times out of %2. A careful check also makes sure that no domino is its own twin.</source>
        <translation>简单检查认为：只要某一步能让棋盘旋转半圈后和原来一样，你就获胜。它在 %2 次中错了 %1 次。仔细检查还会确认没有哪块骨牌的孪生牌是它自己。</translation>
    </message>
</context>
<context>
    <name>PanelWords</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>走法图</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Grundy</source>
        <translation>Grundy</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数位</translation>
    </message>
    <message>
        <source>y/x against n</source>
        <translation>y/x 随 n 的变化</translation>
    </message>
    <message>
        <source>Histogram of y/x</source>
        <translation>y/x 的直方图</translation>
    </message>
    <message>
        <source>Density of x</source>
        <translation>x 的密度</translation>
    </message>
    <message>
        <source>Cold squares</source>
        <translation>冷格</translation>
    </message>
    <message>
        <source>Height above the beam</source>
        <translation>高出射线的量</translation>
    </message>
</context>
<context>
    <name>ParityWords</name>
    <message>
        <source>The lost words have an even number of ones.</source>
        <translation>必败的奇偶串有偶数个 1。</translation>
    </message>
    <message>
        <source>In the lost words all digits are equal.</source>
        <translation>必败的奇偶串各位数字都相同。</translation>
    </message>
    <message>
        <source>The lost words end in 0, and all their other digits are equal.</source>
        <translation>必败的奇偶串以 0 结尾，其余各位数字都相同。</translation>
    </message>
    <message>
        <source>Only the word of zeros is lost.</source>
        <translation>只有全是 0 的奇偶串必败。</translation>
    </message>
    <message>
        <source>No simple test of the word is known here.</source>
        <translation>这里还没有根据奇偶串判断胜负的简单方法。</translation>
    </message>
    <message>
        <source>Cut the word into three blocks: its last two digits, the two before them, and the rest. It is lost if no block mixes 0 and 1, and none or two of the blocks are ones.</source>
        <translation>把这个字分成三段：最后两位、它们前面的两位、其余部分。如果每一段里的数字都相同，而且全是 1 的段有零个或两个，它就是必败的。</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>黑白</translation>
    </message>
    <message>
        <source>The marks of Why and of the hint</source>
        <translation>“为什么”和提示的标记</translation>
    </message>
    <message>
        <source>The step’s caption</source>
        <translation>这一步的说明文字</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Wythoff with more piles</source>
        <translation>多堆威佐夫博弈</translation>
    </message>
    <message>
        <source>The queen’s game with three piles or more, where no formula is known.</source>
        <translation>把皇后的游戏推广到三堆或更多堆，至今没有已知的公式。</translation>
    </message>
    <message>
        <source>Click a counter, then any other piles to take as many from, then Move.</source>
        <translation>点击一个石子；如果还要从其他堆取同样多，就点击那些堆；最后点“走这步”。</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 3,4,5.</source>
        <translation>写出各堆的石子数，如 3,4,5。</translation>
    </message>
    <message>
        <source>Click more piles, or Move.</source>
        <translation>继续点击其他堆，或点“走这步”。</translation>
    </message>
    <message>
        <source>A slice</source>
        <translation>一个切片</translation>
    </message>
    <message>
        <source>Let pile 1 be x and pile 2 be y, and keep the others as they are. The discs are the lost positions, and the queen stands on the present one. With the other piles empty, the discs form Wythoff’s two beams.</source>
        <translation>把第 1 堆记作 x，第 2 堆记作 y，其他堆保持不变。圆片是必败局面，皇后是当前局面。其他堆都为空时，圆片就排成威佐夫的两条射线。</translation>
    </message>
    <message>
        <source>To win, take %1.</source>
        <translation>要想获胜，就%1。</translation>
    </message>
    <message>
        <source>With this many piles the game must be searched, and no pile may hold more than %1.</source>
        <translation>堆数这么多时必须靠搜索求解，每堆不能超过 %1 个。</translation>
    </message>
    <message>
        <source>Take turns to pick one pile or several, and take the same number of counters from each.</source>
        <translation>两人轮流选出一堆或几堆，从每堆取同样多的石子。</translation>
    </message>
    <message>
        <source>Whoever takes the last counter wins.</source>
        <translation>谁取走最后一个石子，谁就获胜。</translation>
    </message>
</context>
<context>
    <name>PilesWords</name>
    <message>
        <source>Each lost position is counted once, whatever the order of its piles, and the empty one counts too. For three piles or more, no formula for them is known.</source>
        <translation>每个必败局面只算一次，不论各堆的顺序；全空的局面也算在内。三堆或更多堆时，这些局面还没有已知的公式。</translation>
    </message>
    <message>
        <source>Lost for the player to move</source>
        <translation>轮到走的一方必败</translation>
    </message>
    <message>
        <source>Counters in all of them</source>
        <translation>这些局面的石子总数</translation>
    </message>
    <message>
        <source>How many positions are lost?</source>
        <translation>有多少个必败局面？</translation>
    </message>
    <message>
        <source>Give the number of piles, and the largest pile.</source>
        <translation>请给出堆数和最大一堆的石子数。</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Steps to show and print</source>
        <translation>要显示和打印的步骤</translation>
    </message>
    <message>
        <source>Start lesson 3</source>
        <translation>开始第 3 课</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>The class sees</source>
        <translation>全班看到的内容</translation>
    </message>
    <message>
        <source>Expected answer</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>%1, steps %2 to %3</source>
        <translation>%1，第 %2 至 %3 步</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>学生活动</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>屏幕内容</translation>
    </message>
    <message>
        <source>learns the rules, and plays in pairs with a coin</source>
        <translation>学习规则，两人一组用硬币对弈</translation>
    </message>
    <message>
        <source>finds that the piles are the same game, and plays the computer</source>
        <translation>发现取石子是同一个游戏，并与电脑对弈</translation>
    </message>
    <message>
        <source>works back from the corner, and marks cold squares</source>
        <translation>从角落倒推，标出冷格</translation>
    </message>
    <message>
        <source>runs the sieve, and looks for patterns in the table</source>
        <translation>运行筛法，在表格中找规律</translation>
    </message>
    <message>
        <source>guesses the slope, and meets the golden ratio</source>
        <translation>猜斜率，认识黄金比</translation>
    </message>
    <message>
        <source>sees why, and wins with the formula</source>
        <translation>理解原因，用公式获胜</translation>
    </message>
    <message>
        <source>A 45-minute lesson</source>
        <translation>一节 45 分钟的课</translation>
    </message>
    <message>
        <source>Each pair of pupils needs a coin and a printed board, and each pupil a worksheet (File › Worksheet). Start lesson 3 and press F11. From then on Page Down does whatever comes next, and Page Up goes back.</source>
        <translation>每两名学生需要一枚硬币和一张打印的棋盘，每人需要一份练习单（文件 › 练习单）。开始第 3 课，然后按 F11。此后按 Page Down 继续，按 Page Up 返回。</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>Now it can copy each of your moves with the other queen.</source>
        <translation>现在你每走一步，它都能用另一个皇后照着走。</translation>
    </message>
    <message>
        <source>It has a winning answer to each of your moves from there.</source>
        <translation>从那里无论你怎么走，它都有必胜的应对。</translation>
    </message>
    <message>
        <source>Now you must make the last move.</source>
        <translation>现在你只能走最后一步了。</translation>
    </message>
    <message>
        <source>Wherever you go from there, it can reach the corner.</source>
        <translation>从那里无论你走到哪儿，它都能走到角落。</translation>
    </message>
    <message>
        <source>Wherever you go from there, it can reach %1, and you are just as stuck.</source>
        <translation>从那里无论你走到哪儿，它都能走到 %1，你还是无路可逃。</translation>
    </message>
    <message>
        <source>That ends the game, and you lose it.</source>
        <translation>这一步结束了对局，你输了。</translation>
    </message>
    <message>
        <source>That move lets the opponent win.</source>
        <translation>这一步会让对手获胜。</translation>
    </message>
    <message>
        <source>The computer answers %1, and wins.</source>
        <translation>电脑的应对是 %1，它赢了。</translation>
    </message>
    <message>
        <source>The computer answers %1.</source>
        <translation>电脑的应对是 %1。</translation>
    </message>
    <message>
        <source>Whether that move wins is not known.</source>
        <translation>尚不知道这一步能否获胜。</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>正确：这一步能获胜。</translation>
    </message>
    <message>
        <source>No move wins from that square.</source>
        <translation>从那一格出发没有必胜走法。</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>下得好！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>这次没成功。</translation>
    </message>
    <message>
        <source>For example, after %1 it plays %2.</source>
        <translation>例如，你走 %1，它就走 %2。</translation>
    </message>
    <message>
        <source>Now the queens’ Grundy values cancel out. Whatever you change, it can make them cancel again.</source>
        <translation>现在各皇后的 Grundy 值互相抵消。不管你怎么改变，它都能让它们再次抵消。</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>电脑 %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>完美</translation>
    </message>
</context>
<context>
    <name>PlotWords</name>
    <message>
        <source>pair number n</source>
        <translation>数对序号 n</translation>
    </message>
    <message>
        <source>height above the nearest beam</source>
        <translation>高出最近射线的量</translation>
    </message>
    <message>
        <source>the beam</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>y/x for x from %1 to %2</source>
        <translation>y/x（x 从 %1 到 %2）</translation>
    </message>
    <message>
        <source>share of pairs, %</source>
        <translation>数对占比（%）</translation>
    </message>
    <message>
        <source>density of the x values</source>
        <translation>x 值的密度</translation>
    </message>
    <message>
        <source>x; the density is %1 at %2</source>
        <translation>x；在 %2 处密度为 %1</translation>
    </message>
    <message>
        <source>the bound 1/φ</source>
        <translation>界 1/φ</translation>
    </message>
    <message>
        <source>This view needs the cold squares and the beams, which are hidden.</source>
        <translation>此视图需要冷格和射线，但它们已隐藏。</translation>
    </message>
    <message>
        <source>pile x</source>
        <translation>x 堆</translation>
    </message>
    <message>
        <source>pile y</source>
        <translation>y 堆</translation>
    </message>
    <message>
        <source>guess: slope %1</source>
        <translation>猜测：斜率 %1</translation>
    </message>
    <message>
        <source>Answers are hidden. This view grows with the sieve, in Discover.</source>
        <translation>答案已隐藏。在“发现”模式中，此视图随筛法逐步增长。</translation>
    </message>
    <message>
        <source>slope about %1</source>
        <translation>斜率约 %1</translation>
    </message>
    <message>
        <source>This view needs the cold squares in order, but a column may hold endlessly many.</source>
        <translation>此视图需要按顺序排列的冷格，但一列中可能有无穷多个冷格。</translation>
    </message>
    <message>
        <source>%1 (points out of view: %2)</source>
        <translation>%1（视图之外的点：%2 个）</translation>
    </message>
    <message>
        <source>No beam is known: there is none, or too little is solved to tell.</source>
        <translation>没有已知的射线：可能不存在，也可能已求解的范围太小，无法判断。</translation>
    </message>
    <message>
        <source>This view cannot show the compared rule: one of its columns may hold endlessly many cold squares.</source>
        <translation>此视图无法显示对比规则：它的一列中可能有无穷多个冷格。</translation>
    </message>
    <message>
        <source>This view cannot show the compared rule: no beam of it is known.</source>
        <translation>此视图无法显示对比规则：它没有已知的射线。</translation>
    </message>
    <message>
        <source>This view needs a beam, and none is known.</source>
        <translation>此视图需要射线，但目前没有已知的射线。</translation>
    </message>
    <message>
        <source>For the compared rule, x runs from %1 to %2.</source>
        <translation>对比规则的 x 从 %1 到 %2。</translation>
    </message>
    <message>
        <source>The compared rule is not solved in the hatched part.</source>
        <translation>对比规则在斜线区域内尚未求解。</translation>
    </message>
    <message>
        <source>The Grundy values are not known in the hatched part.</source>
        <translation>斜线区域内的 Grundy 值未知。</translation>
    </message>
    <message>
        <source>pairs per column</source>
        <translation>每列的数对个数</translation>
    </message>
</context>
<context>
    <name>PositionFile</name>
    <message>
        <source>A line is longer than 8 MB: write one position on each line.</source>
        <translation>有一行超过 8 MB：请每行写一个局面。</translation>
    </message>
    <message>
        <source>%1 was passed over as a heading.</source>
        <translation>%1 被视为标题，已跳过。</translation>
    </message>
    <message>
        <source>No position was found: every line has words. Write two numbers on each line, such as 3,5.</source>
        <translation>未找到局面：每一行都含有文字。请每行写两个数，如 3,5。</translation>
    </message>
    <message>
        <source>%1 was passed over as the number of rows.</source>
        <translation>%1 是行数，已跳过。</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8. In a spreadsheet, save it as &quot;CSV UTF-8&quot;.</source>
        <translation>该文件不是 UTF-8 文本。请在电子表格中把它另存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>%1 sums up the other rows, so it is no position.</source>
        <translation>%1 是其他各行的汇总，不是局面。</translation>
    </message>
</context>
<context>
    <name>PositionSolver</name>
    <message>
        <source>Name a game and a position. The games are: %1.</source>
        <translation>请指定游戏和局面。可用游戏：%1。</translation>
    </message>
    <message>
        <source>The position is missing.</source>
        <translation>缺少局面。</translation>
    </message>
    <message>
        <source>Give either --with or --outcome, not both.</source>
        <translation>--with 和 --outcome 只能选一个。</translation>
    </message>
    <message>
        <source>Each line is read as a board of its own. Join the rows of one board with |.</source>
        <translation>每一行都被当作一个单独的棋盘。同一个棋盘的各行请用 | 连接。</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>There is no such page: the last is page %1.</source>
        <translation>没有这一页：最后一页是第 %1 页。</translation>
    </message>
    <message>
        <source>No printer is set up. To get a PDF instead, choose File › Export.</source>
        <translation>没有设置打印机。如果想要 PDF，请选择“文件 › 导出”。</translation>
    </message>
</context>
<context>
    <name>ProofWords</name>
    <message>
        <source>Not settled: with pawns or imitation counts, the square alone does not fix the moves.</source>
        <translation>未解决：有兵或模仿计数时，仅凭格子不能确定走法。</translation>
    </message>
    <message>
        <source>Not settled: a proof needs a linear formula, without too many cases.</source>
        <translation>未解决：证明需要线性的公式，而且情形不能太多。</translation>
    </message>
    <message>
        <source>Not settled: no automaton was found that fits the squares below %1.</source>
        <translation>未解决：没有找到符合 %1 以内各格的自动机。</translation>
    </message>
    <message>
        <source>Not settled: checking a guess would take too long.</source>
        <translation>未解决：检验猜测所需的时间太长。</translation>
    </message>
    <message>
        <source>Proved for every square: an automaton of %1 states, which reads %2, tells cold from hot.</source>
        <translation>已对所有格子证明：一个有 %1 个状态的自动机读入%2，就能区分冷格和热格。</translation>
    </message>
    <message>
        <source>Not settled: it is not linear</source>
        <translation>未解决：它不是线性的</translation>
    </message>
    <message>
        <source>Proved for every square</source>
        <translation>已对所有格子证明</translation>
    </message>
    <message>
        <source>Not settled: no proof was found</source>
        <translation>未解决：没有找到证明</translation>
    </message>
    <message>
        <source>binary digits</source>
        <translation>二进制数字</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>斐波那契表示</translation>
    </message>
    <message>
        <source>digits worth %1</source>
        <translation>位值为 %1 的数字</translation>
    </message>
    <message>
        <source>Proved: the cold squares are just those where your claim holds.</source>
        <translation>已证明：冷格恰好是满足你的猜想的格子。</translation>
    </message>
    <message>
        <source>Your claim is right for x, y &lt; %1. It is not proved.</source>
        <translation>你的猜想在 x, y &lt; %1 时成立，但未经证明。</translation>
    </message>
    <message>
        <source>Your claim cannot be worked out at %1. Look for a division by zero, the root of a negative number, or a huge power.</source>
        <translation>你的猜想在 %1 处无法计算。请检查是否除以零、对负数开方，或者幂太大。</translation>
    </message>
    <message>
        <source>Your claim is wrong at %1: it leaves out that cold square.</source>
        <translation>你的猜想在 %1 处不对：它漏掉了这个冷格。</translation>
    </message>
    <message>
        <source>Your claim is wrong at %1: it holds there, but the square is hot.</source>
        <translation>你的猜想在 %1 处不对：那里满足条件，却是热格。</translation>
    </message>
</context>
<context>
    <name>QueenHelp</name>
    <message>
        <source>The game</source>
        <translation>游戏规则</translation>
    </message>
    <message>
        <source>Two players take turns moving one queen: any distance left, down, or diagonally toward the corner. Whoever moves her into the corner wins.</source>
        <translation>两人轮流移动同一个皇后：可以向左、向下或沿对角线朝角落走任意多格。谁把皇后走到角落，谁就获胜。</translation>
    </message>
    <message>
        <source>The same game with piles</source>
        <translation>用石子玩同一个游戏</translation>
    </message>
    <message>
        <source>The square (x, y) is two piles of counters. Take any number from one pile, or the same number from both. Whoever takes the last counter wins.</source>
        <translation>格子 (x, y) 表示两堆石子。可以从一堆中取任意多个，或从两堆中取同样多个。谁取走最后一个石子，谁就获胜。</translation>
    </message>
    <message>
        <source>Cold and hot</source>
        <translation>冷格与热格</translation>
    </message>
    <message>
        <source>A square is cold if the player who must move from it loses against best play, and hot if that player can win. To win, always move to a cold square.</source>
        <translation>如果从某一格走的一方在对手不失误时必败，该格就是冷格；如果能获胜，就是热格。要想获胜，每次都要走到冷格。</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>在棋盘上</translation>
    </message>
    <message>
        <source>Small dots are your legal moves, blue discs are cold squares, and rings are winning moves. Click a dot to move. Hide answers takes the discs and rings away.</source>
        <translation>小圆点是你的合法走法，蓝色圆片是冷格，圆环是必胜走法。点击圆点即可走棋。“隐藏答案”会隐去圆片和圆环。</translation>
    </message>
    <message>
        <source>Three modes</source>
        <translation>三种模式</translation>
    </message>
    <message>
        <source>In Play a click moves the queen. In Explore it inspects a square. In Discover it marks your guess. The Lessons menu has six guided tours.</source>
        <translation>在“对弈”中，点击可移动皇后；在“探索”中，点击可查看格子；在“发现”中，点击可标记你的猜测。“课程”菜单中有六节引导课程。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift ten squares; with Ctrl the view</source>
        <translation>移动光标；按住 Shift 一次移十格；按住 Ctrl 移动视图</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter 或空格</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>在光标处点击</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+Enter</translation>
    </message>
    <message>
        <source>Drop the queen at the cursor, even on another queen</source>
        <translation>把皇后放到光标处，即使那里已有另一个皇后</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Pan, or move the queen</source>
        <translation>平移视图或移动皇后</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>滚轮或双指捏合</translation>
    </message>
    <message>
        <source>Zoom; with Shift tenfold</source>
        <translation>缩放；按住 Shift 按十倍缩放</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>鼠标右键</translation>
    </message>
    <message>
        <source>Drag for an arrow, click for a circle</source>
        <translation>拖动画箭头，点击画圆圈</translation>
    </message>
    <message>
        <source>On the chart</source>
        <translation>在图表上</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右方向键</translation>
    </message>
    <message>
        <source>Select the previous or the next pair</source>
        <translation>选择上一个或下一个数对</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>上、下方向键</translation>
    </message>
    <message>
        <source>Turn the guess line</source>
        <translation>转动猜测线</translation>
    </message>
    <message>
        <source>On the counters</source>
        <translation>在石子上</translation>
    </message>
    <message>
        <source>Choose the pile</source>
        <translation>选择哪一堆</translation>
    </message>
    <message>
        <source>Choose how many; with Shift from both piles</source>
        <translation>选择取几个；按住 Shift 从两堆同取</translation>
    </message>
    <message>
        <source>Take them</source>
        <translation>取走石子</translation>
    </message>
</context>
<context>
    <name>QueenPageWords</name>
    <message>
        <source>A chart of the cold squares</source>
        <translation>冷格的图表</translation>
    </message>
    <message>
        <source>%1 in Fibonacci digits</source>
        <translation>%1 的斐波那契表示</translation>
    </message>
    <message>
        <source>Tap a counter to take it and all after it. Then tap one in the other pile, or Move.</source>
        <translation>点一颗石子，取走它和它后面的所有石子。然后点另一堆里的一颗，或点“走这步”。</translation>
    </message>
    <message>
        <source>Type how many to take.</source>
        <translation>输入要取走多少个。</translation>
    </message>
    <message>
        <source>Tap a square that the queen can reach.</source>
        <translation>点一个皇后能走到的格子。</translation>
    </message>
    <message>
        <source>Tap a queen, and then a square that she can reach.</source>
        <translation>先点一个皇后，再点她能走到的格子。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>The cold squares lie along two beams.</source>
        <translation>冷格沿着两条射线分布。</translation>
    </message>
    <message>
        <source>Block the other player: tap dots to set pawns, or Move to set no more.</source>
        <translation>拦住对手：点圆点放兵，不想再放就点“走这步”。</translation>
    </message>
</context>
<context>
    <name>QueenTasks</name>
    <message>
        <source>Marking cold squares needs a view of at most %1 squares across.</source>
        <translation>标记冷格时，视图的宽度至多为 %1 格。</translation>
    </message>
    <message>
        <source>Whether you have found them all is not known: these squares are not all solved.</source>
        <translation>尚不知道你是否已找全：这些格子还没有全部求解。</translation>
    </message>
    <message>
        <source>Right: you have found them all.</source>
        <translation>正确：你全都找到了。</translation>
    </message>
    <message numerus="yes">
        <source>Right so far, with %n cold square(s) still to find.</source>
        <translation>
            <numerusform>目前都对，还有 %n 个冷格没找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>First switch on the chart’s guess line, and drag it.</source>
        <translation>请先在图表中打开“猜斜率”，再拖动直线。</translation>
    </message>
    <message>
        <source>Whether your line is right is not known: no beam has been found.</source>
        <translation>尚不知道你的直线是否正确：没有找到射线。</translation>
    </message>
    <message>
        <source>Right: your line runs along the points.</source>
        <translation>正确：你的直线贴合这些点。</translation>
    </message>
    <message>
        <source>Your line is too steep.</source>
        <translation>你的直线太陡了。</translation>
    </message>
    <message>
        <source>Your line is not steep enough.</source>
        <translation>你的直线还不够陡。</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>在开局位置：%1</translation>
    </message>
</context>
<context>
    <name>RandomTurnsWords</name>
    <message>
        <source>%1: lowest chance</source>
        <translation>%1：最低胜率</translation>
    </message>
    <message>
        <source>%1: highest chance</source>
        <translation>%1：最高胜率</translation>
    </message>
    <message>
        <source>Suppose that a coin picks who moves each time; the table gives Left’s chance. In %1 of the %2 games where Left has a choice and a win, the move with the best chance loses when turns alternate.</source>
        <translation>假设每一步都抛硬币决定由谁走；表中是左方的胜率。在左方有选择且能获胜的 %2 个游戏中，有 %1 个游戏里胜率最高的走法在轮流走时会输。</translation>
    </message>
    <message>
        <source>Left has a choice and a win</source>
        <translation>左方有选择且能获胜</translation>
    </message>
    <message>
        <source>The best chance is a losing move</source>
        <translation>胜率最高的是必败走法</translation>
    </message>
    <message>
        <source>A losing move ties for the best chance</source>
        <translation>必败走法的胜率并列最高</translation>
    </message>
    <message>
        <source>What if a coin picks the mover?</source>
        <translation>如果抛硬币决定由谁走呢？</translation>
    </message>
    <message>
        <source>%1: values with that chance</source>
        <translation>%1：具有该胜率的值</translation>
    </message>
</context>
<context>
    <name>ReadingWords</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is a folder: name a file.</source>
        <translation>%1 是文件夹：请指定文件。</translation>
    </message>
    <message>
        <source>The file %1 cannot be read: check its permissions.</source>
        <translation>无法读取文件 %1：请检查其权限。</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>sum</source>
        <translation>和</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Take %1 from both piles, to reach %2.</source>
        <translation>从两堆各取 %1 个，走到 %2。</translation>
    </message>
    <message>
        <source>Take %1 from pile %2, to reach %3.</source>
        <translation>从 %2 堆取 %1 个，走到 %3。</translation>
    </message>
    <message>
        <source>Take %1 from x and %2 from y, to reach %3.</source>
        <translation>从 x 取 %1 个，从 y 取 %2 个，走到 %3。</translation>
    </message>
    <message>
        <source>There is no move from here, so the player to move has lost.</source>
        <translation>这里已无步可走，所以轮到走的一方已经输了。</translation>
    </message>
    <message>
        <source>The opponent’s pawns can block all its cold options: %1.</source>
        <translation>对手的兵可以封锁它的所有冷后继格：%1。</translation>
    </message>
    <message>
        <source>No move from here wins (there are %1): the opponent can answer each, if need be by imitating.</source>
        <translation>这里的走法（共 %1 种）都不能获胜：对手都能应对，必要时可以模仿。</translation>
    </message>
    <message>
        <source>None of its options is cold (there are %1), so every move hands the opponent a win.</source>
        <translation>它的后继格（共 %1 个）都不是冷格，所以无论怎么走都会把胜利让给对手。</translation>
    </message>
    <message>
        <source>There is no move from here, so in misère play the player to move has won.</source>
        <translation>这里已无步可走，所以在反常玩法中，轮到走的一方已经赢了。</translation>
    </message>
    <message>
        <source>The pawns cannot block all its cold options:</source>
        <translation>兵无法封锁它的所有冷后继格：</translation>
    </message>
    <message>
        <source>The player to move can leave the opponent in a cold position:</source>
        <translation>轮到走的一方可以给对手留下冷局面：</translation>
    </message>
    <message>
        <source>There are %1 such moves in all.</source>
        <translation>这样的走法共有 %1 种。</translation>
    </message>
    <message>
        <source>%1 is off the board</source>
        <translation>%1 在棋盘之外</translation>
    </message>
    <message>
        <source>This rule’s board lacks its corner.</source>
        <translation>此规则的棋盘缺了一角。</translation>
    </message>
    <message>
        <source>%1 is not known</source>
        <translation>%1 的胜负未知</translation>
    </message>
    <message>
        <source>It lies beyond what has been solved.</source>
        <translation>它超出了已求解的范围。</translation>
    </message>
    <message>
        <source>%1 is cold: the player to move loses</source>
        <translation>%1 是冷格：轮到走的一方必败</translation>
    </message>
    <message>
        <source>%1 is hot: the player to move wins</source>
        <translation>%1 是热格：轮到走的一方必胜</translation>
    </message>
    <message>
        <source>Its value lies beyond the table computed so far.</source>
        <translation>它的值超出了目前已算出的表格范围。</translation>
    </message>
    <message>
        <source>The mex</source>
        <translation>mex 法则</translation>
    </message>
    <message>
        <source>A square’s Grundy value is the least that none of its options has, and cold means 0.</source>
        <translation>一个格子的 Grundy 值是其后继格中没有出现的最小非负整数；值为 0 即冷格。</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Each pair of digits leads it to the state written below. It ends in state %1, which means cold.</source>
        <translation>每一对数字使它进入写在下方的状态。它停在状态 %1，表示冷格。</translation>
    </message>
    <message>
        <source>Each pair of digits leads it to the state written below. It ends in state %1, which means hot.</source>
        <translation>每一对数字使它进入写在下方的状态。它停在状态 %1，表示热格。</translation>
    </message>
    <message>
        <source>The later digits cannot change that, and are left out.</source>
        <translation>后面的数位改变不了这一点，因此省略。</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>The window takes piles of up to %1 digits.</source>
        <translation>在窗口中，每堆的石子数最多为 %1 位数。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>Move %1 is illegal.</source>
        <translation>第 %1 步不合规则。</translation>
    </message>
    <message>
        <source>Its places must be on the board, and in ascending order.</source>
        <translation>它的各个位置必须在棋盘上，并按从小到大排列。</translation>
    </message>
    <message>
        <source>The window takes cakes of up to %1 squares in all.</source>
        <translation>在窗口中，所有蛋糕合计最多 %1 格。</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves. To go on, choose Edit and then “Play from here”.</source>
        <translation>一局最多只能有 %1 步。要继续，请选择“编辑”，再选择“从这里开始下”。</translation>
    </message>
</context>
<context>
    <name>RenderWords</name>
    <message>
        <source>This kind of picture does not take %1.</source>
        <translation>这种图片不能使用 %1。</translation>
    </message>
    <message>
        <source>Name a saved game of the gallery, or else the game with --game and the position with --position.</source>
        <translation>请指定“更多游戏”中一个已保存的对局，或者用 --game 指定游戏、用 --position 指定局面。</translation>
    </message>
    <message>
        <source>%1 has no thermographs: they are for games in which the sides have moves of their own, such as domineering.</source>
        <translation>%1 没有温度图：温度图只用于双方走法不同的游戏，例如 domineering。</translation>
    </message>
    <message>
        <source>The position’s value is not known.</source>
        <translation>这个局面的值未知。</translation>
    </message>
    <message>
        <source>With --game, render a position, a thermograph or a worksheet.</source>
        <translation>使用 --game 时，请用 render position、render thermograph 或 render worksheet。</translation>
    </message>
    <message>
        <source>Misère play has no values, and so no thermographs.</source>
        <translation>反常玩法没有值，所以也没有温度图。</translation>
    </message>
</context>
<context>
    <name>ResultCode</name>
    <message>
        <source>A list of results holds at most %1 rows.</source>
        <translation>结果列表最多 %1 行。</translation>
    </message>
    <message>
        <source>There is no code.</source>
        <translation>没有结果码。</translation>
    </message>
    <message>
        <source>%1 is no code, as no code has the character %2.</source>
        <translation>%1 不是结果码，因为结果码里不会有字符 %2。</translation>
    </message>
    <message>
        <source>%1 is mistyped: its length is %2, and that of this lesson’s codes is %3.</source>
        <translation>%1 抄错了：它的长度是 %2，而这节课的结果码长度是 %3。</translation>
    </message>
    <message>
        <source>%1 is mistyped: a character is wrong.</source>
        <translation>%1 抄错了：有字符不对。</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of the program.</source>
        <translation>%1 来自更新版本的程序。</translation>
    </message>
    <message>
        <source>%1 belongs to another lesson, or to this one before its tasks were changed.</source>
        <translation>%1 属于另一节课，或属于修改任务之前的这节课。</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Mark results</source>
        <translation>批改结果</translation>
    </message>
    <message>
        <source>&amp;Lesson:</source>
        <translation>课程(&amp;L)：</translation>
    </message>
    <message>
        <source>Names and codes</source>
        <translation>姓名和结果码</translation>
    </message>
    <message>
        <source>Paste the names and codes here, one pupil on each line.</source>
        <translation>把姓名和结果码粘贴到这里，每行一名学生。</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Hardest:</source>
        <translation>最难：</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>RuleCard</name>
    <message>
        <source>The rule’s name</source>
        <translation>规则名称</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>反常玩法</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
</context>
<context>
    <name>SetupCard</name>
    <message>
        <source>Set up a position</source>
        <translation>摆放局面</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始下</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Write it as text</source>
        <translation>用文字输入</translation>
    </message>
</context>
<context>
    <name>SheetPictureWords</name>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>斐波那契表示</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>On paper, circle the cold squares.</source>
        <translation>在纸上把冷格圈出来。</translation>
    </message>
    <message>
        <source>On paper, draw the line with a ruler.</source>
        <translation>在纸上用直尺画出这条直线。</translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message>
        <source>Answer key: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Level %1, version %2</source>
        <translation>级别 %1，版本 %2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
</context>
<context>
    <name>SlideCard</name>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
</context>
<context>
    <name>SolutionWords</name>
    <message>
        <source>Who wins is not known.</source>
        <translation>胜负未知。</translation>
    </message>
    <message>
        <source>Other moves may win too.</source>
        <translation>其他走法也可能获胜。</translation>
    </message>
</context>
<context>
    <name>StartWords</name>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>格数</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>石子堆</translation>
    </message>
    <message>
        <source>Largest pile</source>
        <translation>最大的一堆</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部分数</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>硬币数</translation>
    </message>
    <message>
        <source>Cakes: %1</source>
        <translation>蛋糕：%1</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>部分：%1</translation>
    </message>
    <message>
        <source>Links: %1</source>
        <translation>连线：%1</translation>
    </message>
    <message>
        <source>Coins: %1</source>
        <translation>硬币：%1</translation>
    </message>
</context>
<context>
    <name>StatusCard</name>
    <message>
        <source>Show every digit</source>
        <translation>显示完整数字</translation>
    </message>
    <message>
        <source>Take</source>
        <extracomment>Followed by a field for the amount, and the buttons &quot;from x&quot;, &quot;from y&quot; and &quot;from both&quot;.</extracomment>
        <translation>取</translation>
    </message>
    <message>
        <source>Amount to take</source>
        <translation>要取的数量</translation>
    </message>
    <message>
        <source>from x</source>
        <translation>从 x 取</translation>
    </message>
    <message>
        <source>from y</source>
        <translation>从 y 取</translation>
    </message>
    <message>
        <source>from both</source>
        <translation>两堆同取</translation>
    </message>
    <message>
        <source>For unequal amounts type two numbers, such as 2 1.</source>
        <translation>两堆取不同数量时，请输入两个数，如 2 1。</translation>
    </message>
    <message>
        <source>Review the moves</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Done with pawns</source>
        <translation>放兵完毕</translation>
    </message>
    <message>
        <source>Put the queen there</source>
        <translation>把皇后放到该格</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
</context>
<context>
    <name>SubgraphsWords</name>
    <message>
        <source>This census takes at most %1 free links, and %2 in all.</source>
        <translation>此项统计最多接受 %1 条未占的连线，连线总数最多 %2 条。</translation>
    </message>
    <message>
        <source>Each set of the free links is a game of its own. In none of them is it better to move second, because a move never harms the one who makes it.</source>
        <translation>从未占的连线中任取一组，都是一个独立的游戏。在这些游戏中后走都不会更有利，因为走一步绝不会害了自己。</translation>
    </message>
    <message>
        <source>Sets of links</source>
        <translation>连线的组合</translation>
    </message>
    <message>
        <source>Cut wins, whoever starts</source>
        <translation>无论谁先走，切断方都胜</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>谁先走谁胜</translation>
    </message>
    <message>
        <source>Short wins, whoever starts</source>
        <translation>无论谁先走，连接方都胜</translation>
    </message>
    <message>
        <source>Who wins with fewer links?</source>
        <translation>连线少一些时谁获胜？</translation>
    </message>
    <message>
        <source>Give a small network.</source>
        <translation>请给出一个小网络。</translation>
    </message>
</context>
<context>
    <name>Subtraction</name>
    <message>
        <source>Say which amounts a move may take, each from 1 to %1, as in subtract:1,2,3,4.</source>
        <translation>请给出每步可以取的数量，每个都在 1 到 %1 之间，如 subtract:1,2,3,4。</translation>
    </message>
    <message>
        <source>The counting race</source>
        <translation>抢数游戏</translation>
    </message>
    <message>
        <source>Take just a few counters at a time, and get the last.</source>
        <translation>每次只取几个石子，争取拿到最后一个。</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 23 or 7,9.</source>
        <translation>写出各堆的石子数，如 23 或 7,9。</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>可以取的数量</translation>
    </message>
    <message>
        <source>Take from one pile only.</source>
        <translation>只能从一堆中取。</translation>
    </message>
    <message>
        <source>You may take only: %1.</source>
        <translation>只能取这些数量：%1。</translation>
    </message>
    <message>
        <source>A pattern that repeats</source>
        <translation>重复出现的规律</translation>
    </message>
    <message>
        <source>With several piles, give each its value: the least of 0, 1, 2, … that no move from it reaches. Add the values in binary, without carrying, and move so that the sum is 0.</source>
        <translation>有好几堆时，先求每一堆的值：0, 1, 2, … 中从它一步走不到的最小的值。把各值写成二进制，做不进位的加法，再走一步让和变为 0。</translation>
    </message>
    <message>
        <source>Here the player to move loses.</source>
        <translation>在这里，轮到走的一方必败。</translation>
    </message>
    <message>
        <source>Here, to win, take %1.</source>
        <translation>在这里，获胜的取法是：%1。</translation>
    </message>
    <message>
        <source>Work back from 0. A pile is lost for the player to move if no move leaves a lost pile. The lost piles begin %1.</source>
        <translation>从 0 倒推。如果怎么取都不能留下必败的一堆，这一堆对轮到走的一方就是必败的。最前面几个必败的石子数是 %1。</translation>
    </message>
    <message>
        <source>From %1 on, the pattern repeats every %2 counters. That is proved: a whole stretch as long as the largest move comes again.</source>
        <translation>从 %1 起，规律每 %2 个石子重复一次。这已得到证明：有完整的一段再次出现，长度等于一步最多能取的数量。</translation>
    </message>
    <message>
        <source>The values do not repeat in piles of up to %1.</source>
        <translation>在前 %1 种石子数里，这些值没有出现循环。</translation>
    </message>
    <message>
        <source>Take turns to take counters from one pile. You may take only these amounts: %1.</source>
        <translation>两人轮流从一堆中取石子。每次只能取这些数量：%1。</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>走最后一步的人获胜。</translation>
    </message>
    <message>
        <source>Click a counter to take it and all after it in its pile. You may take: %1.</source>
        <translation>单击一个石子，取走它以及同一堆中排在它后面的所有石子。可以取：%1。</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>A sum has at most %1 parts.</source>
        <translation>一个和最多有 %1 个部分。</translation>
    </message>
</context>
<context>
    <name>SumGame</name>
    <message>
        <source>Sums of values</source>
        <translation>值的和</translation>
    </message>
    <message>
        <source>Type any sum of games, see its value, and play it.</source>
        <translation>输入任意几个游戏的和，看看它的值，再下一局。</translation>
    </message>
    <message>
        <source>Each tree is a game. Choose one tree, and go down one branch from its top: Left to the left, and Right along a dashed branch to the right. Whoever has no branch left loses. Edit lets you type a sum of your own.</source>
        <translation>每棵树都是一个游戏。选一棵树，从顶端沿一条分支往下走一步：左方向左走，右方沿虚线分支向右走。谁没有分支可走，谁就输。点击“编辑”可以输入你自己的和。</translation>
    </message>
    <message>
        <source>Click a shaded box to move there.</source>
        <translation>点击带底色的方框，即可走到那里。</translation>
    </message>
    <message>
        <source>Write a sum as CGSuite does, as in {2|0} + ^* - 1/2. Its parts may be numbers, * and *2, ^ and v, +-1, Tiny(2), or {Left’s moves|Right’s moves}.</source>
        <translation>按 CGSuite 的记法写出一个和，如 {2|0} + ^* - 1/2。各部分可以是数、* 和 *2、^ 和 v、+-1、Tiny(2)，或 {左方的走法|右方的走法}。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左方</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右方</translation>
    </message>
    <message>
        <source>Left goes one step down to the left.</source>
        <translation>左方向左下走一步。</translation>
    </message>
    <message>
        <source>Right goes one step down to the right.</source>
        <translation>右方向右下走一步。</translation>
    </message>
    <message>
        <source>A part may also be a position of another game, as in nim(3) or domineering(2x3).</source>
        <translation>其中一项也可以是别的游戏的局面，如 nim(3) 或 domineering(2x3)。</translation>
    </message>
</context>
<context>
    <name>Switching</name>
    <message>
        <source>The switching game</source>
        <translation>开关游戏</translation>
    </message>
    <message>
        <source>One player joins A to B, and the other cuts links.</source>
        <translation>一方连通 A 和 B，另一方切断连线。</translation>
    </message>
    <message>
        <source>Short claims one free link each turn, and wins by joining A to B with claimed links. Cut removes one free link each turn, and wins by making that impossible.</source>
        <translation>连接方每回合占领一条未占的连线，用已占的连线连通 A 和 B 就获胜。切断方每回合去掉一条未占的连线，让 A 和 B 无法连通就获胜。</translation>
    </message>
    <message>
        <source>Click a free link.</source>
        <translation>点击一条未占的连线。</translation>
    </message>
    <message>
        <source>Write the links, with - for a free one and = for a claimed one, as in A-C C=D D-B, or bridgit:4.</source>
        <translation>写出各条连线，用 - 表示未占，用 = 表示已占，如 A-C C=D D-B，或 bridgit:4。</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>连接方</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切断方</translation>
    </message>
    <message>
        <source>Pick one link that is still free.</source>
        <translation>请选一条还未被占的连线。</translation>
    </message>
    <message>
        <source>Two trees</source>
        <translation>两棵树</translation>
    </message>
    <message>
        <source>A tree is a set of links that joins some dots and has no loop. Claimed links count for every tree.</source>
        <translation>树是一组连线，它把一些点连通，而且不形成圈。已占的连线每棵树都可以用。</translation>
    </message>
    <message>
        <source>Trees 1 and 2 share no link, and each joins the same dots, A and B among them. When Cut breaks one, Short mends it with a link of the other. So Short wins, whoever starts.</source>
        <translation>树 1 和树 2 没有共用的连线，却连通同样的一些点，其中包括 A 和 B。切断方切断一棵，连接方就用另一棵的连线把它补好。所以无论谁先走，连接方都获胜。</translation>
    </message>
    <message>
        <source>Trees 1 and 2 join the same dots, but one of them needs the dashed link, which is not there. It is as if Cut had just taken it. Whoever moves first wins: Short by mending the gap with a link of the other tree.</source>
        <translation>树 1 和树 2 连通同样的一些点，但其中一棵需要那条虚线，而它并不存在，就好像刚被切断方去掉一样。谁先走谁获胜：连接方的办法是用另一棵树的连线补上缺口。</translation>
    </message>
    <message>
        <source>Even with one more link from A to B, there are no two trees that share no link and join the same dots, A and B among them. So Cut wins, whoever starts.</source>
        <translation>即使在 A 和 B 之间再加一条连线，也找不到这样两棵树：没有共用的连线，又连通包括 A 和 B 在内的同样一些点。所以无论谁先走，切断方都获胜。</translation>
    </message>
    <message>
        <source>Other moves may win too.</source>
        <translation>其他走法也可能获胜。</translation>
    </message>
    <message>
        <source>%1 and %2 would be two different dots. Write one dot in one way, or rename the other.</source>
        <translation>%1 和 %2 会被当作两个不同的点。同一个点请用同一种写法，或给另一个点改名。</translation>
    </message>
</context>
<context>
    <name>TableExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Start at n = 1, as the OEIS does for Wythoff’s pairs</source>
        <translation>从 n = 1 开始，与 OEIS 中的威佐夫数对一致</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Start at n</source>
        <translation>起始 n</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Cold positions</source>
        <translation>冷局面</translation>
    </message>
    <message>
        <source>Double-click a number to see every digit.</source>
        <translation>双击一个数可查看完整数字。</translation>
    </message>
</context>
<context>
    <name>TaskBar</name>
    <message>
        <source>Your number</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>输入一个数</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>下一个挑战</translation>
    </message>
    <message>
        <source>Back to the step</source>
        <translation>回到这一步</translation>
    </message>
</context>
<context>
    <name>TerritoriesCount</name>
    <message>
        <source>The board may have up to %1 squares, all free.</source>
        <translation>棋盘最多可以有 %1 格，且必须都是空格。</translation>
    </message>
    <message>
        <source>Alone in a region, an amazon can often use every free square, and on a strip she always can. But where squares touch only at corners, she may have to waste some.</source>
        <translation>女战士独占一个区域时，往往能用上每个空格，在长条棋盘上则总是可以。但如果有些格子只在角上相接，她就可能不得不浪费几格。</translation>
    </message>
    <message>
        <source>Boards with one amazon</source>
        <translation>只有一个女战士的棋盘</translation>
    </message>
    <message>
        <source>She must waste a square</source>
        <translation>她不得不浪费格子</translation>
    </message>
    <message>
        <source>2 × 3 boards where she must</source>
        <translation>不得不浪费格子的 2 × 3 棋盘</translation>
    </message>
    <message>
        <source>Can an amazon use all her squares?</source>
        <translation>女战士能用上她所有的格子吗？</translation>
    </message>
    <message>
        <source>Give a board, as in 3x3. A strip counts the shorter ones too.</source>
        <translation>请给出一个棋盘，如 3x3。若是长条棋盘，更短的也会一并统计。</translation>
    </message>
</context>
<context>
    <name>ThermographPlot</name>
    <message>
        <source>end of play</source>
        <translation>停止值</translation>
    </message>
    <message>
        <source>tax</source>
        <translation>税</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>温度图</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Wythoff’s game</source>
        <translation>威佐夫博弈</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>更进一步</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高阶</translation>
    </message>
    <message>
        <source>Move the queen, and get her to the corner.</source>
        <translation>移动皇后，把它走到角落。</translation>
    </message>
</context>
<context>
    <name>Toads</name>
    <message>
        <source>Toads and Frogs</source>
        <translation>蟾蜍与青蛙</translation>
    </message>
    <message>
        <source>Step and jump along a strip, and do not get stuck.</source>
        <translation>在长条棋盘上走一走、跳一跳，别被堵住。</translation>
    </message>
    <message>
        <source>Click the animal that is to move.</source>
        <translation>点击要走的动物。</translation>
    </message>
    <message>
        <source>Write one row with t for a toad, f for a frog and . for an empty square, as in tt..ff</source>
        <translation>写出一行，用 t 表示蟾蜍，用 f 表示青蛙，用 . 表示空格，如 tt..ff</translation>
    </message>
    <message>
        <source>Left (toads)</source>
        <translation>左方（蟾蜍）</translation>
    </message>
    <message>
        <source>Right (frogs)</source>
        <translation>右方（青蛙）</translation>
    </message>
    <message>
        <source>Click a toad: they are solid, and face right.</source>
        <translation>请点击一只蟾蜍：它们是实心的，面朝右。</translation>
    </message>
    <message>
        <source>Click a frog: they are hollow, and face left.</source>
        <translation>请点击一只青蛙：它们是空心的，面朝左。</translation>
    </message>
    <message>
        <source>It can neither step nor jump.</source>
        <translation>它既不能走，也不能跳。</translation>
    </message>
    <message>
        <source>A strip has one row, not %1.</source>
        <translation>长条棋盘只有一行，不能有 %1 行。</translation>
    </message>
    <message>
        <source>Left’s toads go to the right, and Right’s frogs go to the left. An animal steps onto the next square if it is empty, or jumps over one of the other kind onto an empty square.</source>
        <translation>左方的蟾蜍向右走，右方的青蛙向左走。前面一格是空格时，动物可以走上去；也可以跳过一只另一种动物，落到空格上。</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>无步可走者输。</translation>
    </message>
</context>
<context>
    <name>TurnCard</name>
    <message>
        <source>Review the moves</source>
        <translation>复盘</translation>
    </message>
</context>
<context>
    <name>TurtlesWords</name>
    <message>
        <source>Rows</source>
        <translation>排法</translation>
    </message>
    <message>
        <source>Lost for the player to move</source>
        <translation>轮到走的一方必败</translation>
    </message>
    <message>
        <source>Won for the player to move</source>
        <translation>轮到走的一方必胜</translation>
    </message>
    <message>
        <source>Coins away from a lost row: %1</source>
        <translation>与必败的排相差 %1 枚硬币</translation>
    </message>
    <message>
        <source>Fewest coins in a winning move: %1</source>
        <translation>必胜走法至少要翻 %1 枚硬币</translation>
    </message>
    <message>
        <source>How far from a codeword?</source>
        <translation>离码字有多远？</translation>
    </message>
    <message>
        <source>Give the number of coins.</source>
        <translation>请给出硬币的枚数。</translation>
    </message>
    <message>
        <source>The codewords are the lost rows: %2 of %1. A winning move may need more coins than the nearest codeword does, because tails cannot be turned alone.</source>
        <translation>码字就是必败的排列：%1 种里有 %2 种。获胜的走法要翻的硬币可能比到最近码字的距离多，因为反面不能单独翻。</translation>
    </message>
</context>
<context>
    <name>ValueReasons</name>
    <message>
        <source>The value is not known.</source>
        <translation>值未知。</translation>
    </message>
    <message>
        <source>This value is above 0, so Left wins, whoever starts.</source>
        <translation>这个值大于 0，所以无论谁先走，左方都胜。</translation>
    </message>
    <message>
        <source>This value is below 0, so Right wins, whoever starts.</source>
        <translation>这个值小于 0，所以无论谁先走，右方都胜。</translation>
    </message>
    <message>
        <source>This value is not 0, and neither above nor below it, so whoever starts wins.</source>
        <translation>这个值不等于 0，也不大于或小于 0，所以谁先走谁胜。</translation>
    </message>
    <message>
        <source>This value is 0, so whoever starts loses.</source>
        <translation>这个值是 0，所以谁先走谁输。</translation>
    </message>
    <message>
        <source>In {a|b}, Left can move to a and Right to b.</source>
        <translation>在 {a|b} 中，左方可以走到 a，右方可以走到 b。</translation>
    </message>
    <message>
        <source>Left’s moves come before the longest run of bars, and Right’s after it.</source>
        <translation>最长的一串竖线之前是左方的走法，之后是右方的走法。</translation>
    </message>
    <message>
        <source>±a is short for {a|−a}.</source>
        <translation>±a 是 {a|−a} 的简写。</translation>
    </message>
    <message>
        <source>∗ (star) is one move that either player may take, and ∗2 is a Nim pile of 2.</source>
        <translation>∗（星）是双方都可以走的一步，∗2 是有 2 个石子的尼姆堆。</translation>
    </message>
    <message>
        <source>↑ (up) is a lead for Left that is less than any positive fraction, and ↓ (down) is one for Right.</source>
        <translation>↑（上）是左方的一点优势，比任何正分数都小；↓（下）是右方同样的优势。</translation>
    </message>
    <message>
        <source>Tiny is a lead for Left that is even less than ↑, and Miny is one for Right.</source>
        <translation>Tiny 是左方的一点优势，比 ↑ 还要小；Miny 是右方同样的优势。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>A value counts spare moves: Left’s as plus, and Right’s as minus.</source>
        <translation>值表示富余的步数：左方的记为正，右方的记为负。</translation>
    </message>
    <message>
        <source>No move touches two of the parts, so their values add.</source>
        <translation>任何一步都不会同时影响两个部分，所以各部分的值可以相加。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>The simplest game with this value is its canonical form. Left’s moves go down to the left, and Right’s dashed ones to the right.</source>
        <translation>具有这个值的最简单的游戏叫作它的标准形。左方的走法通向左下，右方的走法用虚线表示，通向右下。</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>温度图</translation>
    </message>
    <message>
        <source>This value is a number: a move in it only costs the mover, so its temperature is below 0.</source>
        <translation>这个值是一个数：谁在其中走一步，谁就只会吃亏，所以它的温度低于 0。</translation>
    </message>
    <message>
        <source>Whoever starts, play ends at the same number. Only the last move is at stake, so the temperature is 0.</source>
        <translation>无论谁先走，对局都停在同一个数。双方争的只是最后一步，所以温度是 0。</translation>
    </message>
    <message>
        <source>Let every move cost a tax. The solid line shows at which number play ends if Left starts, and the dashed one if Right does. They meet at the mean. The tax there is the temperature: how urgent it is to move.</source>
        <translation>假设每走一步都要交税。实线表示左方先走时对局停在哪个数（停止值），虚线表示右方先走时的情况。两条线在均值处相交。那里的税就是温度，它表示走这一步有多紧迫。</translation>
    </message>
    <message>
        <source>End of play if Left starts</source>
        <translation>左方先走时的停止值</translation>
    </message>
    <message>
        <source>End of play if Right starts</source>
        <translation>右方先走时的停止值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Birthday (height of the tree)</source>
        <translation>生日（树的高度）</translation>
    </message>
    <message>
        <source>Left’s chance if a coin picks who moves</source>
        <translation>抛硬币决定由谁走时左方的胜率</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>Unfold</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>In the notation of CGSuite</source>
        <translation>采用 CGSuite 的记法</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>The value is missing.</source>
        <translation>缺少值。</translation>
    </message>
    <message>
        <source>The value ends too soon: a part or a closing bracket is missing.</source>
        <translation>这个值没有写完：缺少一个部分或右括号。</translation>
    </message>
    <message>
        <source>At %1 it is not clear which bar is the outer one. Double it, or add braces.</source>
        <translation>在 %1 处分不清哪条竖线在最外层。请把它写成双竖线，或加上花括号。</translation>
    </message>
    <message>
        <source>The braces that end at character %1 need a bar between the moves of Left and Right.</source>
        <translation>在第 %1 个字符处结束的花括号中，左方和右方的走法之间需要一条竖线。</translation>
    </message>
    <message>
        <source>The fraction at %1 is not allowed: a value has only halves, quarters, eighths and so on.</source>
        <translation>%1 处的分数不能用：值里只能有二分之几、四分之几、八分之几等。</translation>
    </message>
    <message>
        <source>Character number %1 was not expected, at %2.</source>
        <translation>第 %1 个字符不应出现在这里：%2。</translation>
    </message>
    <message>
        <source>The search would need too much memory.</source>
        <translation>搜索所需的内存太多。</translation>
    </message>
    <message>
        <source>A number is too large or too fine: the limits are 10^9 and 1/2^%1.</source>
        <translation>有一个数太大或分得太细：界限是 10^9 和 1/2^%1。</translation>
    </message>
    <message>
        <source>A value is too deep: the limit is %1 moves.</source>
        <translation>有一个值的层数太深：上限是 %1 步。</translation>
    </message>
    <message>
        <source>A value is too long: the limit is a million characters.</source>
        <translation>有一个值太长：上限是一百万个字符。</translation>
    </message>
    <message>
        <source>The search would take too long.</source>
        <translation>搜索所需的时间太长。</translation>
    </message>
    <message>
        <source>The number at %1 does not fit: after ^, v or * it must be a whole number up to %2.</source>
        <translation>%1 处的数不合适：^、v 或 * 后面必须是不超过 %2 的整数。</translation>
    </message>
    <message>
        <source>The product at %1 is not allowed: a game can only be taken a whole number of times.</source>
        <translation>%1 处的乘积不被允许：一个游戏只能取整数倍。</translation>
    </message>
    <message>
        <source>At %1 it is not clear whether the star means “times”. Write a product as 2*(-1), and a difference as 2* - 1.</source>
        <translation>无法确定 %1 处的星号是否表示“乘”。乘积请写成 2*(-1)，差请写成 2* - 1。</translation>
    </message>
    <message>
        <source>This game can last more than %1 moves, which is too long to search.</source>
        <translation>这局棋可能超过 %1 步，太长了，无法搜索。</translation>
    </message>
</context>
<context>
    <name>ValuedGame</name>
    <message>
        <source>A region of the board is too large to work out.</source>
        <translation>棋盘上有一个区域太大，无法算出。</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>%1 is out of range: the parameter %2 must be a whole number from %3 to %4.</source>
        <translation>%1 超出范围：参数 %2 必须是 %3 到 %4 之间的整数。</translation>
    </message>
    <message>
        <source>Wrong number of parameters: this rule is written %1.</source>
        <translation>参数个数不对：此规则应写作 %1。</translation>
    </message>
    <message>
        <source>%1 is no slide or leap: write moves as in custom:slide=1/1,1/3:leap=2/3.</source>
        <translation>%1 不是滑行或跳跃：请仿照 custom:slide=1/1,1/3:leap=2/3 书写走法。</translation>
    </message>
    <message>
        <source>Too many slides and leaps: a rule may have at most %1.</source>
        <translation>滑行和跳跃太多：一条规则至多可有 %1 种。</translation>
    </message>
    <message>
        <source>Misère play is only for rules without pawns or imitation counts, and %1 has them.</source>
        <translation>反常玩法只适用于没有兵和模仿计数的规则，%1 不符合这一条件。</translation>
    </message>
    <message>
        <source>Unknown rule %1. The rules are: %2.</source>
        <translation>未知规则 %1。可用规则：%2。</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>%1（反常玩法）</translation>
    </message>
    <message>
        <source>%1 is off the board: %2 needs x ≥ %3 or y ≥ %4.</source>
        <translation>%1 在棋盘之外：%2 要求 x ≥ %3 或 y ≥ %4。</translation>
    </message>
    <message>
        <source>That is past the limit: %1 is solved for piles of up to %2 digits.</source>
        <translation>超出上限：%1 可求解的每堆数量至多为 %2 位数。</translation>
    </message>
    <message>
        <source>That is past the limit: %1 is solved while the smaller pile is at most %2.</source>
        <translation>超出上限：%1 只在较小堆不超过 %2 时可求解。</translation>
    </message>
    <message>
        <source>That is past the limit: %1 needs a full table, so each pile may be at most %2.</source>
        <translation>超出上限：%1 需要完整的表格，因此每堆至多为 %2。</translation>
    </message>
    <message>
        <source>Misère play has no Grundy values that add by XOR: they need normal play.</source>
        <translation>反常玩法没有可按异或相加的 Grundy 值：这需要正常玩法。</translation>
    </message>
    <message>
        <source>This rule has no Grundy values that add by XOR: with pawns or imitation counts, the square alone does not fix the moves.</source>
        <translation>此规则没有可按异或相加的 Grundy 值：有兵或模仿计数时，仅凭格子无法确定走法。</translation>
    </message>
    <message>
        <source>That is past the limit: for %1 the pairs are known for x &lt; %2, and there are %3 of them.</source>
        <translation>超出上限：对于 %1，已知的是 x &lt; %2 的数对，共 %3 对。</translation>
    </message>
    <message>
        <source>A game needs from 1 to %1 queens.</source>
        <translation>一局需要 1 到 %1 个皇后。</translation>
    </message>
    <message>
        <source>Take i from pile x and j from pile y, where this holds: %1.</source>
        <translation>从 x 堆取 i 个、从 y 堆取 j 个，须满足：%1。</translation>
    </message>
    <message>
        <source>Move by any multiple of a slide, or once by a leap; each may be mirrored.</source>
        <translation>走某个滑行的任意倍，或跳跃一次；每种走法均可取镜像。</translation>
    </message>
    <message>
        <source>The pairs of %1 cannot be numbered, because its first column may hold endlessly many. Ask for a box instead.</source>
        <translation>%1 的数对无法编号，因为它的第一列可能有无穷多对。请改为查询一个方形范围（--box）。</translation>
    </message>
    <message>
        <source>%1 has only %2 pairs with piles of up to %3 digits.</source>
        <translation>在每堆不超过 %3 位数的范围内，%1 只有 %2 个数对。</translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Play</source>
        <translation>对弈</translation>
    </message>
    <message>
        <source>against the computer, with the answers hidden</source>
        <translation>与电脑下棋，隐藏答案</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>how to win, in ten short lessons</source>
        <translation>十节短课，学会获胜</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>the board, with everything shown</source>
        <translation>查看棋盘，显示全部内容</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多游戏</translation>
    </message>
    <message>
        <source>Cram, Nim and others</source>
        <translation>填骨牌、尼姆博弈等</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Explanations</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Compare all four on a board of side</source>
        <translation>比较四种刻画，棋盘边长</translation>
    </message>
    <message>
        <source>Side of the board to check</source>
        <translation>要检查的棋盘边长</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>页面(&amp;P)</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>All three, the key last</source>
        <translation>三者都要，答案在最后</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>纸张(&amp;A)</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>美式信纸</translation>
    </message>
    <message>
        <source>&amp;Board size</source>
        <translation>棋盘大小(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>级别(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>版本(&amp;V)</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Exercises and boards to play on</source>
        <translation>习题和对弈用棋盘</translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation>对弈用棋盘</translation>
    </message>
    <message>
        <source>Versions A and B ask about different positions. Each has its own key, which you can also print later.</source>
        <translation>版本 A 和 B 考查不同的局面。它们各有自己的答案，也可以以后再打印。</translation>
    </message>
</context>
<context>
    <name>WorksheetWriter</name>
    <message>
        <source>1. Work back from the corner</source>
        <translation>1. 从角落倒推</translation>
    </message>
    <message>
        <source>2. Find a winning move</source>
        <translation>2. 找出必胜走法</translation>
    </message>
    <message>
        <source>From each square, write where you would move, or “none” if the square is cold.</source>
        <translation>写出从每个格子出发你会走到哪里；如果它是冷格，就写“无”。</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>走最后一步的人输。</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>走最后一步的人获胜。</translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation>对弈用棋盘</translation>
    </message>
    <message>
        <source>One player puts a coin on a square, and the other chooses who begins.</source>
        <translation>一人把硬币放在某一格上，另一人决定谁先走。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation>从 %1 出发：%2</translation>
    </message>
    <message>
        <source>A square is cold if the player who must move from it loses, and hot if that player can win. Shade the cold squares.</source>
        <translation>如果从某一格走的一方必败，该格就是冷格；如果能获胜，就是热格。把冷格涂上阴影。</translation>
    </message>
    <message>
        <source>Then list the cold squares with x ≤ y in order, until the table is full.</source>
        <translation>然后按顺序列出 x ≤ y 的冷格，直到填满表格。</translation>
    </message>
    <message>
        <source>One player marks a square with a pencil, and the other chooses who begins.</source>
        <translation>一人用铅笔标出一个格子，另一人决定谁先走。</translation>
    </message>
    <message>
        <source>3. What do you notice?</source>
        <translation>3. 你发现了什么？</translation>
    </message>
</context>
<context>
    <name>wythoff::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>wythoff::AnswersDialog</name>
    <message>
        <source>Answers for %1</source>
        <translation>%1 的答案</translation>
    </message>
    <message>
        <source>%1. Answered: %2. Refused: %3. Headings passed over: %4.</source>
        <translation>%1。已解答：%2。已拒绝：%3。跳过的标题：%4。</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>The answers were not saved.</source>
        <translation>答案未保存。</translation>
    </message>
</context>
<context>
    <name>wythoff::AnswersModel</name>
    <message>
        <source>The window takes lists of up to %1 positions. For longer ones use the command line.</source>
        <translation>窗口最多可处理含 %1 个局面的列表。更长的列表请使用命令行。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>There are no positions in it, no game and no lesson.</source>
        <translation>其中没有局面、对局或课程。</translation>
    </message>
</context>
<context>
    <name>wythoff::Application</name>
    <message>
        <source>The last state could not be brought back.</source>
        <translation>无法恢复上次的状态。</translation>
    </message>
    <message>
        <source>Memory ran out, so the program must close.</source>
        <translation>内存不足，程序必须关闭。</translation>
    </message>
    <message>
        <source>Your work is kept, and comes back at the next start.</source>
        <translation>你的内容已保留，下次启动时会恢复。</translation>
    </message>
    <message>
        <source>Another window left some work. It is under Game › Earlier games.</source>
        <translation>另一个窗口留下了一些内容，可在“对局 › 以前的对局”中找到。</translation>
    </message>
</context>
<context>
    <name>wythoff::Autosave</name>
    <message>
        <source>This game is so long that only its latest moves would come back after a restart.</source>
        <translation>这局棋太长了，重新启动后只能恢复最近的几步。</translation>
    </message>
</context>
<context>
    <name>wythoff::Blank</name>
    <message>
        <source>Blank screen</source>
        <translation>空白屏幕</translation>
    </message>
</context>
<context>
    <name>wythoff::BoardController</name>
    <message>
        <source>That pile holds only %1.</source>
        <translation>那一堆只有 %1 个。</translation>
    </message>
</context>
<context>
    <name>wythoff::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation>皇后在 %1。</translation>
    </message>
    <message>
        <source>Cursor: %1</source>
        <translation>光标：%1</translation>
    </message>
</context>
<context>
    <name>wythoff::Boards</name>
    <message>
        <source>This program has no page named %1.</source>
        <translation>本程序没有名为 %1 的页面。</translation>
    </message>
    <message>
        <source>This game has no such task.</source>
        <translation>这种游戏没有这类任务。</translation>
    </message>
</context>
<context>
    <name>wythoff::ChallengePath</name>
    <message>
        <source>%1, solved</source>
        <translation>%1，已完成</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>已完成 %1 / %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>挑战</translation>
    </message>
    <message>
        <source>Forget which challenges have been solved?</source>
        <translation>要清除挑战的完成记录吗？</translation>
    </message>
</context>
<context>
    <name>wythoff::ChartPanel</name>
    <message>
        <source>Zoom the chart in</source>
        <translation>放大图表</translation>
    </message>
    <message>
        <source>Zoom the chart out</source>
        <translation>缩小图表</translation>
    </message>
    <message>
        <source>Reset the chart’s zoom</source>
        <translation>重置图表缩放</translation>
    </message>
</context>
<context>
    <name>wythoff::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The cold squares of %1.</source>
        <translation>%1的冷格。</translation>
    </message>
    <message>
        <source>The squares that you have marked or sieved.</source>
        <translation>你标记或筛出的格子。</translation>
    </message>
    <message>
        <source>A beam: %1.</source>
        <translation>射线：%1。</translation>
    </message>
    <message>
        <source>Your guess: slope %1.</source>
        <translation>你的猜测：斜率 %1。</translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation>皇后在 %1。</translation>
    </message>
</context>
<context>
    <name>wythoff::ClaimField</name>
    <message>
        <source>Your claim: cold just where</source>
        <translation>你的猜想：冷格恰好满足</translation>
    </message>
    <message>
        <source>A condition on x and y. Enter proves it, or shows a square where it is wrong.</source>
        <translation>关于 x 和 y 的条件。按回车键证明它，或显示一个使它不成立的格子。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Cold just where</source>
        <translation>冷格恰好满足</translation>
    </message>
    <message>
        <source>Checking your claim</source>
        <translation>正在检验你的猜想</translation>
    </message>
    <message>
        <source>your claim</source>
        <translation>你的猜想</translation>
    </message>
</context>
<context>
    <name>wythoff::ClassActions</name>
    <message>
        <source>&amp;Draw arrows and circles</source>
        <translation>画箭头和圆圈(&amp;D)</translation>
    </message>
    <message>
        <source>Present with the &amp;chart</source>
        <translation>演示时显示图表(&amp;C)</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>检查(&amp;K)</translation>
    </message>
    <message>
        <source>R&amp;un the sieve</source>
        <translation>运行筛法(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Erase the drawings</source>
        <translation>擦除所画内容(&amp;E)</translation>
    </message>
    <message>
        <source>Sieve: one step on</source>
        <translation>筛法：前进一步</translation>
    </message>
    <message>
        <source>Sieve: one step back</source>
        <translation>筛法：后退一步</translation>
    </message>
</context>
<context>
    <name>wythoff::CountersView</name>
    <message>
        <source>Counters</source>
        <translation>石子</translation>
    </message>
    <message>
        <source>Pile x holds %1, and pile y holds %2.</source>
        <translation>x 堆有 %1 个，y 堆有 %2 个。</translation>
    </message>
    <message>
        <source>Enter takes %1 from x and %2 from y.</source>
        <translation>按 Enter 从 x 取 %1 个，从 y 取 %2 个。</translation>
    </message>
</context>
<context>
    <name>wythoff::DiagramView</name>
    <message>
        <source>Diagram of the moves</source>
        <translation>走法示意图</translation>
    </message>
    <message>
        <source>Cursor on the move %1/%2. The rule is %3.</source>
        <translation>光标位于走法 %1/%2。规则为 %3。</translation>
    </message>
</context>
<context>
    <name>wythoff::DigitsPanel</name>
    <message>
        <source>%1 in Fibonacci digits</source>
        <translation>%1 的斐波那契表示</translation>
    </message>
</context>
<context>
    <name>wythoff::DiscoverCard</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Sieve step %1</source>
        <translation>筛法第 %1 步</translation>
    </message>
    <message>
        <source>Where does the player to move lose? Click a square once to mark it cold, and again for hot.</source>
        <translation>在哪些格子上，轮到谁走谁就输？点击格子一次标为冷格，再点一次标为热格。</translation>
    </message>
    <message>
        <source>No sieve for this rule</source>
        <translation>此规则没有筛法</translation>
    </message>
</context>
<context>
    <name>wythoff::Discovery</name>
    <message>
        <source>Nothing is marked yet: click a square once for cold, twice for hot.</source>
        <translation>还没有标记：点击格子一次标为冷格，两次标为热格。</translation>
    </message>
    <message>
        <source>%1 is not hot: no move from there wins.</source>
        <translation>%1 不是热格：从那里怎么走都不能获胜。</translation>
    </message>
    <message>
        <source>%1 is not cold: whoever must move from it has won.</source>
        <translation>%1 不是冷格：在那里轮到走的一方已经赢了。</translation>
    </message>
    <message>
        <source>%1 is not cold: moving to %2 wins.</source>
        <translation>%1 不是冷格：走到 %2 即可获胜。</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) wrong.</source>
        <translation>
            <numerusform>有 %n 个标记错误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) checked, and none is wrong.</source>
        <translation>
            <numerusform>已检查 %n 个标记，没有错误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be checked.</source>
        <translation>
            <numerusform>有 %n 个无法检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each step turns the next free square cold, and strikes out the squares that can move to it.</source>
        <translation>每一步都把下一个空格定为冷格，并划去能一步走到它的格子。</translation>
    </message>
    <message>
        <source>The next free square is %1.</source>
        <translation>下一个空格是 %1。</translation>
    </message>
    <message>
        <source>The next free squares are %1 and %2.</source>
        <translation>接下来的空格是 %1 和 %2。</translation>
    </message>
    <message>
        <source>Whatever can move there is struck out.</source>
        <translation>能一步走到那里的格子都被划去。</translation>
    </message>
    <message>
        <source>Under this rule a square on a line can still turn cold.</source>
        <translation>在此规则下，线上的格子仍可能成为冷格。</translation>
    </message>
    <message>
        <source>Whether these marks are right is not known: their squares are not solved.</source>
        <translation>这些标记是否正确尚不可知：它们所在的格子还没有求解。</translation>
    </message>
</context>
<context>
    <name>wythoff::EarlierGamesDialog</name>
    <message>
        <source>Lesson: %1, step %2</source>
        <translation>课程：%1，第 %2 步</translation>
    </message>
    <message>
        <source>It has changes that are not saved.</source>
        <translation>它有尚未保存的更改。</translation>
    </message>
    <message>
        <source>It could not be brought back.</source>
        <translation>无法找回。</translation>
    </message>
</context>
<context>
    <name>wythoff::ExportActions</name>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>复制为图片(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>打印(&amp;P)</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Writing the table</source>
        <translation>正在写入表格</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>未打印任何内容。</translation>
    </message>
</context>
<context>
    <name>wythoff::FigureDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Give both ends of the range.</source>
        <translation>请给出范围的两个端点。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>As PDF or SVG: %1 cm wide and %2 cm high. As TikZ: %3 cm wide. A PNG has twice the pixels each way.</source>
        <translation>保存为 PDF 或 SVG 时：宽 %1 厘米，高 %2 厘米。保存为 TikZ 时：宽 %3 厘米。PNG 的横向和纵向像素数都加倍。</translation>
    </message>
</context>
<context>
    <name>wythoff::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a game, a lesson or a list of positions</source>
        <translation>打开对局、课程或局面列表</translation>
    </message>
    <message>
        <source>Games, lessons and lists</source>
        <translation>对局、课程和列表</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>未能打开 %1。</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>未保存任何内容。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The file %1 may have been changed elsewhere since it was opened here. Replacing it would lose those changes.</source>
        <translation>文件 %1 在这里打开之后，可能已在别处被修改。替换它会丢失那些更改。</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Save under &amp;another name…</source>
        <translation>用其他名称保存(&amp;A)…</translation>
    </message>
</context>
<context>
    <name>wythoff::FormulaEdit</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Numbers: i j x y + − * / % ^ min max abs gcd isqrt xor. Conditions: == != &lt; &lt;= &gt; &gt;= fib not and or. Ready-made moves: rook, queen, knight.</source>
        <translation>数：i j x y + − * / % ^ min max abs gcd isqrt xor。条件：== != &lt; &lt;= &gt; &gt;= fib not and or。现成的走法：rook（车）、queen（皇后）、knight（马）。</translation>
    </message>
</context>
<context>
    <name>wythoff::GameActions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message>
        <source>Rule &amp;details</source>
        <translation>规则详情(&amp;D)</translation>
    </message>
    <message>
        <source>Pick the next &amp;queen</source>
        <translation>选择下一个皇后(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Map of GDWN pairs…</source>
        <translation>GDWN 数对总览(&amp;M)…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对弈</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>A click moves the queen.</source>
        <translation>点击可移动皇后。</translation>
    </message>
    <message>
        <source>A click inspects a square, or puts the queen there.</source>
        <translation>点击可查看格子，或把皇后放到那里。</translation>
    </message>
    <message>
        <source>A click marks a guess.</source>
        <translation>点击可标记猜测。</translation>
    </message>
    <message>
        <source>&amp;Pause the computer</source>
        <translation>暂停电脑(&amp;P)</translation>
    </message>
    <message>
        <source>Computer’s next move</source>
        <translation>电脑走下一步</translation>
    </message>
    <message>
        <source>Computer’s pace</source>
        <translation>电脑走棋速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
</context>
<context>
    <name>wythoff::GameDocument</name>
    <message>
        <source>game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>&amp;Save the game</source>
        <translation>保存对局(&amp;S)</translation>
    </message>
    <message>
        <source>Save the &amp;game as…</source>
        <translation>对局另存为(&amp;G)…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Unsaved game</source>
        <translation>未保存的对局</translation>
    </message>
    <message>
        <source>This game cannot be kept for the next start, so it is lost unless you save it.</source>
        <translation>这局无法保留到下次启动，不保存就会丢失。</translation>
    </message>
</context>
<context>
    <name>wythoff::GameModel</name>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>现在轮到电脑走。</translation>
    </message>
    <message>
        <source>Set your pawns</source>
        <translation>请放兵</translation>
    </message>
    <message>
        <source>%1 sets pawns</source>
        <translation>%1 放兵</translation>
    </message>
</context>
<context>
    <name>wythoff::GdwnMapDialog</name>
    <message>
        <source>Computed: %1 of %2. Unlike the prediction (marked ≠): %3.</source>
        <translation>已计算：%1 / %2。与预测不符（标有 ≠）：%3。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>wythoff::GdwnMapModel</name>
    <message>
        <source>Mapping GDWN pairs</source>
        <translation>正在计算 GDWN 数对总览</translation>
    </message>
    <message>
        <source>same</source>
        <extracomment>Very short: these three fill the cells of a table.</extracomment>
        <translation>相同</translation>
    </message>
    <message>
        <source>one</source>
        <translation>单条</translation>
    </message>
    <message>
        <source>splits</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>same squares as Wythoff</source>
        <translation>冷格与威佐夫博弈相同</translation>
    </message>
    <message>
        <source>one beam</source>
        <translation>单条射线</translation>
    </message>
    <message>
        <source>p = %1, q = %2. Computed: %3. Predicted: %4.</source>
        <translation>p = %1，q = %2。计算结果：%3。预测：%4。</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>尚未计算</translation>
    </message>
    <message>
        <source>Estimated slopes: %1.</source>
        <translation>估计的斜率：%1。</translation>
    </message>
</context>
<context>
    <name>wythoff::GoToDialog</name>
    <message>
        <source>For example %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>That pair is not known: this rule is solved for n below %1.</source>
        <translation>该数对未知：此规则只求解到 n 小于 %1 的范围。</translation>
    </message>
    <message>
        <source>That pair lies past the board’s limit of %1 digits.</source>
        <translation>该数对超出了棋盘 %1 位数的上限。</translation>
    </message>
    <message>
        <source>Solving that far…</source>
        <translation>正在求解到该处…</translation>
    </message>
</context>
<context>
    <name>wythoff::GraphPanel</name>
    <message>
        <source>The moves from %1.</source>
        <translation>从 %1 出发的走法。</translation>
    </message>
    <message>
        <source>Exploring the graph…</source>
        <translation>正在遍历走法图…</translation>
    </message>
    <message>
        <source>The picture would give the answers away.</source>
        <translation>这张图片会泄露答案。</translation>
    </message>
    <message>
        <source>The best line: %1.</source>
        <translation>最佳路线：%1。</translation>
    </message>
</context>
<context>
    <name>wythoff::GraphView</name>
    <message>
        <source>Move graph</source>
        <translation>走法图</translation>
    </message>
    <message>
        <source>Round, filled nodes are cold; square ones are hot. Heavy arrows are winning moves.</source>
        <translation>实心圆形节点是冷格，方形节点是热格。粗箭头是必胜走法。</translation>
    </message>
</context>
<context>
    <name>wythoff::GrundyPanel</name>
    <message>
        <source>Grundy values of a row</source>
        <translation>某一行的 Grundy 值</translation>
    </message>
    <message>
        <source>Answers are hidden. Reveal the Grundy values under Layers.</source>
        <translation>答案已隐藏。可在“图层”中显示 Grundy 值。</translation>
    </message>
    <message>
        <source>The values are being computed.</source>
        <translation>正在计算各值。</translation>
    </message>
    <message>
        <source>A queen stands beyond the table, so her value is not known.</source>
        <translation>有一个皇后在表格范围之外，因此它的值未知。</translation>
    </message>
    <message>
        <source>With several queens (see New game), the XOR of their values decides.</source>
        <translation>有多个皇后时（见“新对局”），胜负由各值的异或决定。</translation>
    </message>
    <message>
        <source>The XOR is 0, so the position is cold: the player to move loses.</source>
        <translation>异或为 0，所以这是冷局面：轮到走的一方必败。</translation>
    </message>
    <message>
        <source>The XOR is not 0. These moves make it 0, and win: %1.</source>
        <translation>异或不为 0。以下走法可使它变为 0，从而获胜：%1。</translation>
    </message>
    <message>
        <source>Additive period %1 from x = %2: observed up to x = %3, not proved.</source>
        <translation>从 x = %2 起有加性周期 %1：观察到 x = %3 为止，未经证明。</translation>
    </message>
    <message>
        <source>No additive period is observed up to x = %1.</source>
        <translation>到 x = %1 为止未观察到加性周期。</translation>
    </message>
    <message>
        <source>This square lies beyond the table, so its value is not known.</source>
        <translation>这个格子在表格范围之外，所以它的值未知。</translation>
    </message>
    <message>
        <source>Period %1 from x = %2: observed up to x = %3, not proved.</source>
        <translation>从 x = %2 起有周期 %1：观察到 x = %3 为止，未经证明。</translation>
    </message>
    <message>
        <source>Each period adds %1 to the values.</source>
        <translation>每过一个周期，值增加 %1。</translation>
    </message>
    <message>
        <source>Additive period %1 from x = %2: proved for every x.</source>
        <translation>从 x = %2 起有加性周期 %1：已对所有 x 证明。</translation>
    </message>
</context>
<context>
    <name>wythoff::HandoutActions</name>
    <message>
        <source>&amp;Page for pupils…</source>
        <translation>学生网页(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Mark results…</source>
        <translation>批改结果(&amp;M)…</translation>
    </message>
    <message>
        <source>The game on the board</source>
        <translation>棋盘上的对局</translation>
    </message>
</context>
<context>
    <name>wythoff::HandoutDialog</name>
    <message>
        <source>No web browser could be started. Save the page, and open it yourself.</source>
        <translation>无法启动浏览器。请保存网页后自行打开。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>(only a picture) %1</source>
        <translation>（只是图片）%1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
</context>
<context>
    <name>wythoff::Hints</name>
    <message>
        <source>There is no hint: this position is not solved.</source>
        <translation>没有提示：此局面尚未求解。</translation>
    </message>
    <message>
        <source>Hint: the pawns cannot block every winning move.</source>
        <translation>提示：兵无法封锁所有必胜走法。</translation>
    </message>
    <message>
        <source>Hint: nothing wins against best play. Take little, and hope for a slip.</source>
        <translation>提示：只要对手不失误，怎么走都赢不了。少取一些，等对手失误吧。</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>提示：%1。</translation>
    </message>
    <message>
        <source>Hint: move to %1.</source>
        <translation>提示：走到 %1。</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonActions</name>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>关闭课程(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New lesson…</source>
        <translation>新建课程(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Edit the lesson…</source>
        <translation>编辑课程(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Add this view as a step</source>
        <translation>将当前视图添加为步骤(&amp;A)</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>&amp;Teacher’s notes</source>
        <translation>教师备注(&amp;T)</translation>
    </message>
    <message>
        <source>A 45-minute &amp;lesson</source>
        <translation>一节 45 分钟的课(&amp;L)</translation>
    </message>
    <message>
        <source>Lesson &amp;plan…</source>
        <translation>教案(&amp;P)…</translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation>教案</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>第 %1 至 %2 步</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation>上一步(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Show the &amp;answer</source>
        <translation>显示答案(&amp;A)</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>隐藏答案(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Reset for the next class</source>
        <translation>为下一节课重置(&amp;R)</translation>
    </message>
    <message>
        <source>Ear&amp;lier games…</source>
        <translation>以前的对局(&amp;L)…</translation>
    </message>
    <message>
        <source>The work on this lesson is kept. To clear it, choose Class › Reset for the next class.</source>
        <translation>这一课做过的内容仍然保留。要清除，请选择“课堂 › 为下一节课重置”。</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>挑战(&amp;C)</translation>
    </message>
    <message>
        <source>Pupils’ s&amp;heet…</source>
        <translation>学生学习单(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonDocument</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>&amp;Save the lesson</source>
        <translation>保存课程(&amp;S)</translation>
    </message>
    <message>
        <source>Save the &amp;lesson as…</source>
        <translation>课程另存为(&amp;L)…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation>课程未保存</translation>
    </message>
    <message>
        <source>The lesson %1 has changes that are not saved.</source>
        <translation>课程 %1 有尚未保存的更改。</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonEditor</name>
    <message>
        <source>A lesson holds at most %1 steps.</source>
        <translation>一个课程最多有 %1 步。</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>A text holds at most %1 characters.</source>
        <translation>每段文字最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>The step keeps its earlier answer.</source>
        <translation>这一步仍使用原来的答案。</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonPlayer</name>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>%1 · 第 %2 步，共 %3 步</translation>
    </message>
</context>
<context>
    <name>wythoff::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>The work could not be finished.</source>
        <translation>未能完成这项任务。</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>课堂(&amp;C)</translation>
    </message>
</context>
<context>
    <name>wythoff::MoveGraphModel</name>
    <message>
        <source>Exploring the move graph</source>
        <translation>正在遍历走法图</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>走到</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
</context>
<context>
    <name>wythoff::MoveList</name>
    <message>
        <source>Start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>✗ Missed a win: %1</source>
        <translation>✗ 错失胜机：%1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
</context>
<context>
    <name>wythoff::MoveListModel</name>
    <message>
        <source>✗ marks a move that threw away a win. Click it to see on the board what would have won.</source>
        <translation>✗ 表示错失胜机的一步。点击它，可在棋盘上看到本可获胜的走法。</translation>
    </message>
</context>
<context>
    <name>wythoff::MovesPanel</name>
    <message>
        <source>Click a move to go back to it.</source>
        <translation>点击某一步可回到该步。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
</context>
<context>
    <name>wythoff::NewGameDialog</name>
    <message>
        <source>Go on from the score %1</source>
        <translation>从比分 %1 继续</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>对弈</translation>
    </message>
</context>
<context>
    <name>wythoff::NotesWindow</name>
    <message>
        <source>Next: the class sees the answer.</source>
        <translation>接下来：向全班显示答案。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>接下来：%1</translation>
    </message>
    <message>
        <source>Next: the summary.</source>
        <translation>接下来：小结。</translation>
    </message>
    <message>
        <source>Next: one more step on the board.</source>
        <translation>接下来：棋盘上再进行一步。</translation>
    </message>
</context>
<context>
    <name>wythoff::PilesView</name>
    <message>
        <source>Piles</source>
        <translation>石子堆</translation>
    </message>
    <message>
        <source>Click a counter to take it and those to its right. With Shift, take as many from both piles.</source>
        <translation>点击一个石子，可取走它及其右侧的石子。按住 Shift 则从两堆取同样多。</translation>
    </message>
</context>
<context>
    <name>wythoff::PlayAgain</name>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Next level: %1</source>
        <translation>下一级：%1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>简单一点：%1</translation>
    </message>
    <message>
        <source>Next g&amp;ame</source>
        <translation>下一局(&amp;A)</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>再来一局(&amp;A)</translation>
    </message>
</context>
<context>
    <name>wythoff::QueenExports</name>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>练习单(&amp;W)…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>走法图</translation>
    </message>
    <message>
        <source>The picture would give the answers away.</source>
        <translation>这张图片会泄露答案。</translation>
    </message>
    <message>
        <source>Exploring the move graph</source>
        <translation>正在遍历走法图</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表格为空。</translation>
    </message>
    <message>
        <source>How many rows, from n = %1?</source>
        <translation>从 n = %1 起导出多少行？</translation>
    </message>
    <message>
        <source>OEIS b-file of x</source>
        <translation>x 的 OEIS b-file</translation>
    </message>
    <message>
        <source>OEIS b-file of y</source>
        <translation>y 的 OEIS b-file</translation>
    </message>
    <message>
        <source>Table of cold pairs…</source>
        <translation>冷数对表…</translation>
    </message>
    <message>
        <source>1: a small board</source>
        <translation>1：小棋盘</translation>
    </message>
    <message>
        <source>2: a board and a table</source>
        <translation>2：棋盘和表格</translation>
    </message>
    <message>
        <source>3: beyond the board</source>
        <translation>3：棋盘之外</translation>
    </message>
    <message>
        <source>One page, any board size</source>
        <translation>单页，棋盘大小任选</translation>
    </message>
</context>
<context>
    <name>wythoff::QueenPage</name>
    <message>
        <source>&amp;Game</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Close the rule’s details</source>
        <translation>关闭规则详情</translation>
    </message>
    <message>
        <source>&amp;Welcome card</source>
        <translation>欢迎卡片(&amp;W)</translation>
    </message>
    <message>
        <source>M&amp;ore games</source>
        <translation>更多游戏(&amp;O)</translation>
    </message>
    <message>
        <source>There is nothing to paste: copy a list of positions first.</source>
        <translation>没有可粘贴的内容：请先复制一个局面列表。</translation>
    </message>
    <message>
        <source>Reading the pasted list</source>
        <translation>正在读取粘贴的列表</translation>
    </message>
    <message>
        <source>the pasted list</source>
        <translation>粘贴的列表</translation>
    </message>
    <message>
        <source>Paste a l&amp;ist of positions</source>
        <translation>粘贴局面列表(&amp;I)</translation>
    </message>
</context>
<context>
    <name>wythoff::QueenStarts</name>
    <message>
        <source>As in the chosen picture</source>
        <translation>与所选图片相同</translation>
    </message>
    <message>
        <source>On a square that I type</source>
        <translation>我输入的格子</translation>
    </message>
    <message>
        <source>On a square that I click</source>
        <translation>我点击的格子</translation>
    </message>
    <message>
        <source>Where the second player puts the queen</source>
        <translation>由后手放置皇后</translation>
    </message>
    <message>
        <source>or type one, such as 25, 30</source>
        <translation>或输入一格，如 25, 30</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>起点(&amp;S)</translation>
    </message>
    <message>
        <source>Sq&amp;uare</source>
        <translation>格子(&amp;U)</translation>
    </message>
    <message>
        <source>Queens: %1</source>
        <translation>皇后：%1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>皇后数</translation>
    </message>
    <message>
        <source>To place the queen: %1.</source>
        <translation>放置皇后的一方：%1。</translation>
    </message>
    <message>
        <source>such as (25, 30), or (3, 4) (5, 0) for two queens</source>
        <translation>例如 (25, 30)；两个皇后写作 (3, 4) (5, 0)</translation>
    </message>
</context>
<context>
    <name>wythoff::Recovery</name>
    <message>
        <source>It is kept as %1.</source>
        <translation>已将其保留为 %1。</translation>
    </message>
    <message>
        <source>Unsaved work would be lost in a crash, so save it yourself. %1</source>
        <translation>程序一旦崩溃，未保存的内容就会丢失，请自行保存。%1</translation>
    </message>
    <message>
        <source>Last time the program stopped while it was opening this.</source>
        <translation>上次程序在打开它时停止了运行。</translation>
    </message>
    <message>
        <source>Your work is under Game › Earlier games.</source>
        <translation>你的内容在“对局 › 以前的对局”中。</translation>
    </message>
</context>
<context>
    <name>wythoff::ResultsDialog</name>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Each pupil finds a code at the end of the page from File › Export › Page for pupils.</source>
        <translation>用“文件 › 导出 › 学生网页”导出的网页，会在结尾给每位学生一个结果码。</translation>
    </message>
    <message>
        <source>Codes read: %1. Refused: %2. Click a step’s number to put it on the board.</source>
        <translation>已读取：%1。被拒绝：%2。点击某一步的编号，即可把它摆到棋盘上。</translation>
    </message>
    <message>
        <source>The file is larger than 1 MB, which no list of results is.</source>
        <translation>文件超过 1 MB，结果列表不会这么大。</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>无法读取文件。</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
</context>
<context>
    <name>wythoff::ResultsModel</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
</context>
<context>
    <name>wythoff::RuleCard</name>
    <message>
        <source>Source: %1. The rule’s wording is reconstructed.</source>
        <translation>出处：%1。规则的表述是重新推定的。</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>出处：%1。</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>走最后一步的人输。</translation>
    </message>
    <message>
        <source>Misère play is only for rules without pawns or imitation counts.</source>
        <translation>反常玩法只适用于没有兵和模仿计数的规则。</translation>
    </message>
    <message>
        <source>Click a square once for a slide (arrow), again for a leap (ring). A click on the rook’s lines takes them away.</source>
        <translation>点击格子一次设为滑行（箭头），再点一次设为跳跃（圆环）。点击车的路线可将其去掉。</translation>
    </message>
    <message>
        <source>A move takes i from pile x and j from pile y.</source>
        <translation>每步从 x 堆取 i 个、从 y 堆取 j 个。</translation>
    </message>
    <message>
        <source>The diagram shows the moves from %1.</source>
        <translation>示意图显示从 %1 出发的走法。</translation>
    </message>
    <message>
        <source>Try “queen or i == 2*j”, or click the diagram.</source>
        <translation>试试“queen or i == 2*j”，或点击示意图。</translation>
    </message>
    <message>
        <source>Looking for a proof…</source>
        <translation>正在寻找证明…</translation>
    </message>
</context>
<context>
    <name>wythoff::RuleComparison</name>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>◇ marks %1. The cold squares are the same for x, y &lt; %2.</source>
        <translation>◇ 表示%1。x, y &lt; %2 时两者的冷格相同。</translation>
    </message>
    <message>
        <source>◇ marks %1. They first differ at %2: cold here, hot there.</source>
        <translation>◇ 表示%1。两者首次在 %2 处不同：当前规则下是冷格，对比规则下是热格。</translation>
    </message>
    <message>
        <source>◇ marks %1. They first differ at %2: hot here, cold there.</source>
        <translation>◇ 表示%1。两者首次在 %2 处不同：当前规则下是热格，对比规则下是冷格。</translation>
    </message>
    <message>
        <source>◇ marks %1. The cold squares are the same everywhere: that is proved.</source>
        <translation>◇ 表示%1。两者的冷格处处相同：这已得到证明。</translation>
    </message>
</context>
<context>
    <name>wythoff::RuleNameBox</name>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Pick a rule, or type its name with any parameters.</source>
        <translation>选择一条规则，或输入其名称及参数。</translation>
    </message>
    <message>
        <source>no other rule</source>
        <translation>不对比</translation>
    </message>
</context>
<context>
    <name>wythoff::RulePicker</name>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>自己设计</translation>
    </message>
    <message>
        <source>More moves than the queen</source>
        <translation>走法比皇后多</translation>
    </message>
    <message>
        <source>Fewer moves, or another goal</source>
        <translation>走法更少，或目标不同</translation>
    </message>
    <message>
        <source>Your opponent has a say</source>
        <translation>对手也能干预</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>研究</translation>
    </message>
</context>
<context>
    <name>wythoff::ScreenSaverHold</name>
    <message>
        <source>Presenting</source>
        <translation>正在演示</translation>
    </message>
</context>
<context>
    <name>wythoff::SettingsActions</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>文字大小(&amp;S)</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>语言(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Animate moves</source>
        <translation>走棋动画(&amp;A)</translation>
    </message>
    <message>
        <source>Reset settings and layout</source>
        <translation>重置设置和布局</translation>
    </message>
</context>
<context>
    <name>wythoff::SlideCard</name>
    <message>
        <source>That is the end of the lesson.</source>
        <translation>本课到此结束。</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>下一课：%1</translation>
    </message>
</context>
<context>
    <name>wythoff::Solutions</name>
    <message>
        <source>Solving %1</source>
        <translation>正在求解 %1</translation>
    </message>
    <message>
        <source>Computing Grundy values</source>
        <translation>正在计算 Grundy 值</translation>
    </message>
    <message>
        <source>Looking for a proof</source>
        <translation>正在寻找证明</translation>
    </message>
</context>
<context>
    <name>wythoff::StatusCard</name>
    <message>
        <source>Place the queen</source>
        <translation>放置皇后</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Queen %1 on %2</source>
        <translation>皇后 %1 在 %2</translation>
    </message>
    <message>
        <source>Queen on %1</source>
        <translation>皇后在 %1</translation>
    </message>
    <message>
        <source>Click the square where the game is to start. To move first: %1.</source>
        <translation>点击对局开始的格子。先手：%1。</translation>
    </message>
    <message>
        <source>Click a square to inspect it, and once more to put the queen there.</source>
        <translation>点击格子可查看它，再点一次可把皇后放到那里。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>wythoff::StatusLine</name>
    <message>
        <source>Resume solving</source>
        <translation>继续求解</translation>
    </message>
    <message>
        <source>%1 squares across</source>
        <translation>宽 %1 格</translation>
    </message>
</context>
<context>
    <name>wythoff::StepBar</name>
    <message>
        <source>Stop presenting</source>
        <translation>结束演示</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>Challenge %1 of %2: %3</source>
        <translation>挑战 %1 / %2：%3</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>This lesson has no steps yet. Set up the board, and add it as a step.</source>
        <translation>此课程还没有步骤。请摆好棋盘，再把它添加为步骤。</translation>
    </message>
</context>
<context>
    <name>wythoff::StepTools</name>
    <message>
        <source>Done with pawns</source>
        <translation>放兵完毕</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
</context>
<context>
    <name>wythoff::TablePanel</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Answers are hidden. The table grows with the sieve, in Discover.</source>
        <translation>答案已隐藏。在“发现”中，表格会随筛法逐步增长。</translation>
    </message>
    <message>
        <source>These pairs are still being solved.</source>
        <translation>这些数对仍在求解中。</translation>
    </message>
    <message>
        <source>These pairs are not known: they lie beyond what is solved.</source>
        <translation>这些数对未知：它们超出了已求解的范围。</translation>
    </message>
    <message>
        <source>This rule’s cold squares cannot be listed in order, because a column may hold endlessly many. The board and the chart show them.</source>
        <translation>此规则的冷格无法按顺序列出，因为一列中可能有无穷多个。棋盘和图表会显示它们。</translation>
    </message>
    <message>
        <source>◇ marks %1.</source>
        <translation>◇ 表示%1。</translation>
    </message>
</context>
<context>
    <name>wythoff::TaskBar</name>
    <message>
        <source>It does not count yet, as answers were shown.</source>
        <translation>因为显示过答案，这次还不算。</translation>
    </message>
</context>
<context>
    <name>wythoff::TaskModel</name>
    <message>
        <source>Type a number first.</source>
        <translation>请先输入一个数。</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>正确！</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>不对，再试一次。</translation>
    </message>
</context>
<context>
    <name>wythoff::Timeline</name>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>胜方：%1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你走</translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation>轮到你走：%1</translation>
    </message>
</context>
<context>
    <name>wythoff::ViewActions</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit the game</source>
        <translation>适合对局(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to square…</source>
        <translation>转到格子(&amp;G)…</translation>
    </message>
    <message>
        <source>Go to cold &amp;pair…</source>
        <translation>转到冷数对(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Reveal the next layer</source>
        <translation>显示下一图层(&amp;R)</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>图层(&amp;L)</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>皇后</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>合法走法</translation>
    </message>
    <message>
        <source>Cold squares</source>
        <translation>冷格</translation>
    </message>
    <message>
        <source>Winning moves and verdicts</source>
        <translation>必胜走法与判定</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>射线</translation>
    </message>
    <message>
        <source>Wythoff’s beams, for reference</source>
        <translation>威佐夫射线（供参照）</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>Grundy 值</translation>
    </message>
    <message>
        <source>Sho&amp;w</source>
        <translation>显示(&amp;W)</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>The board and the piles</source>
        <translation>棋盘和石子堆</translation>
    </message>
    <message>
        <source>The piles alone</source>
        <translation>仅石子堆</translation>
    </message>
    <message>
        <source>The panel alone</source>
        <translation>仅面板</translation>
    </message>
    <message>
        <source>The lesson’s caption alone</source>
        <translation>仅课程的说明文字</translation>
    </message>
    <message>
        <source>Switch between board and piles</source>
        <translation>在棋盘和石子堆之间切换</translation>
    </message>
</context>
<context>
    <name>wythoff::WelcomeCard</name>
    <message>
        <source>The queen can move here.</source>
        <translation>皇后可以走到这里。</translation>
    </message>
    <message>
        <source>A cold square: whoever must move from it loses.</source>
        <translation>冷格：轮到谁从这里走，谁就会输。</translation>
    </message>
    <message>
        <source>The beams: lines that the cold squares follow.</source>
        <translation>射线：冷格沿着这些线分布。</translation>
    </message>
    <message>
        <source>Two players take turns to move the queen any distance left, down, or diagonally toward the corner. Whoever moves her onto the star wins.</source>
        <translation>两人轮流移动皇后：可以向左、向下或沿对角线朝角落走任意多格。谁把皇后走到星星上，谁就获胜。</translation>
    </message>
</context>
<context>
    <name>wythoff::WhyPanel</name>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Checking the four descriptions</source>
        <translation>正在检查四种刻画</translation>
    </message>
    <message>
        <source>Cold squares: %1 by the formula, %2 by the greedy rule, %3 by Fibonacci digits, %4 by the mex.</source>
        <translation>冷格数：公式得 %1 个，贪心法则得 %2 个，斐波那契表示得 %3 个，mex 法则得 %4 个。</translation>
    </message>
    <message>
        <source>The four sets are the same.</source>
        <translation>四个集合完全相同。</translation>
    </message>
    <message>
        <source>They first differ at %1.</source>
        <translation>它们首次在 %1 处不同。</translation>
    </message>
    <message>
        <source>Answers are hidden</source>
        <translation>答案已隐藏</translation>
    </message>
    <message>
        <source>This panel explains why a square is cold or hot, once they are shown.</source>
        <translation>显示答案后，此面板会解释某一格为什么是冷格或热格。</translation>
    </message>
    <message>
        <source>This is for a lone queen. With several, see the Grundy panel.</source>
        <translation>以下针对单个皇后。有多个皇后时，请看 Grundy 面板。</translation>
    </message>
    <message>
        <source>This is for a game that starts there, before any pawn or imitation.</source>
        <translation>以下针对从该格开始、尚无兵或模仿的对局。</translation>
    </message>
</context>
<context>
    <name>wythoff::WorksheetDialog</name>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Pupils’ sheet</source>
        <translation>学生学习单</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Cursor: %1</source>
        <translation>光标：%1</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::EdgeButtons</name>
    <message>
        <source>Wider</source>
        <translation>加宽</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>变窄</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>加高</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>变矮</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::FindingsModel</name>
    <message>
        <source>example ›</source>
        <translation>示例 ›</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>正在统计</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::Gallery</name>
    <message>
        <source>More games</source>
        <translation>更多游戏</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryActions</name>
    <message>
        <source>&amp;Wythoff’s game</source>
        <translation>威佐夫博弈(&amp;W)</translation>
    </message>
    <message>
        <source>Make the &amp;move</source>
        <translation>走这步(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Edit the position</source>
        <translation>编辑局面(&amp;E)</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>Present with &amp;Why</source>
        <translation>演示时显示“为什么”(&amp;W)</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>M&amp;ore games</source>
        <translation>更多游戏(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>新对局(&amp;N)…</translation>
    </message>
    <message>
        <source>Cop&amp;y the position</source>
        <translation>复制局面(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Paste a position</source>
        <translation>粘贴局面(&amp;P)</translation>
    </message>
    <message>
        <source>The position is on the clipboard, as text.</source>
        <translation>局面已以文字形式复制到剪贴板。</translation>
    </message>
    <message>
        <source>&amp;Draw arrows and circles</source>
        <translation>画箭头和圆圈(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Erase the drawings</source>
        <translation>擦除所画内容(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Findings…</source>
        <translation>统计结果(&amp;F)…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>What you pasted is no position of this game.</source>
        <translation>粘贴的内容不是这种游戏的局面。</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryExports</name>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>练习单(&amp;W)…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>温度图</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>1: easy</source>
        <translation>1：简单</translation>
    </message>
    <message>
        <source>3: hard</source>
        <translation>3：困难</translation>
    </message>
    <message>
        <source>2: medium</source>
        <translation>2：较难</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryPage</name>
    <message>
        <source>On the board</source>
        <translation>在棋盘上</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>Go to the first or the last place to play</source>
        <translation>转到第一个或最后一个可走的位置</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>Enter 或空格</translation>
    </message>
    <message>
        <source>Click at the cursor; with Shift, right-click</source>
        <translation>在光标处点击；按住 Shift 则为右键点击</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多游戏</translation>
    </message>
    <message>
        <source>Your own position</source>
        <translation>自定义局面</translation>
    </message>
    <message>
        <source>Click a tile to play that game. Its rules stand beside its board.</source>
        <translation>点击一张卡片即可玩那个游戏。规则显示在棋盘旁边。</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryStarts</name>
    <message>
        <source>Misère: the last move loses</source>
        <translation>反常玩法：走最后一步的人输</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryTasks</name>
    <message>
        <source>Not known: the search was stopped.</source>
        <translation>未知：搜索已停止。</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
    <message>
        <source>Not known: this lies beyond what is solved.</source>
        <translation>未知：这超出了已求解的范围。</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>只要对手不失误，怎么走都赢不了。</translation>
    </message>
    <message>
        <source>A winning move: %1.</source>
        <translation>一步制胜的走法：%1。</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>下得好！</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>这次没成功。</translation>
    </message>
    <message>
        <source>Whether that move wins is not known.</source>
        <translation>尚不知道这一步能否获胜。</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>正确：这一步能获胜。</translation>
    </message>
    <message>
        <source>That move does not win against best play.</source>
        <translation>对手走得最好时，这一步赢不了。</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>在开局位置：%1</translation>
    </message>
    <message>
        <source>The computer begins, and can win.</source>
        <translation>电脑先走，它能赢。</translation>
    </message>
    <message>
        <source>The computer begins, and you can win.</source>
        <translation>电脑先走，你能赢。</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::MoveEntry</name>
    <message>
        <source>Hint: %1.</source>
        <translation>提示：%1。</translation>
    </message>
    <message>
        <source>No winning move is known.</source>
        <translation>没有已知的必胜走法。</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>只要对手不失误，怎么走都赢不了。</translation>
    </message>
    <message>
        <source>Type how many to take, then click a pile.</source>
        <translation>先输入要取的数量，再点击一堆。</translation>
    </message>
    <message>
        <source>No winning move is known. A guess: %1.</source>
        <translation>没有已知的必胜走法。猜一步：%1。</translation>
    </message>
    <message>
        <source>Drag for an arrow, or click for a circle. The same again erases it.</source>
        <translation>拖动画箭头，点击画圆圈。再做一次就能擦除。</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::MovesModel</name>
    <message>
        <source>Reviewing</source>
        <translation>正在复盘</translation>
    </message>
    <message>
        <source>Slips found: %1.</source>
        <translation>发现 %1 处失误。</translation>
    </message>
    <message>
        <source>Some positions were too large to judge.</source>
        <translation>有些局面太大，无法判断。</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::Narration</name>
    <message>
        <source>With best play it ends in a draw.</source>
        <translation>双方都不失误的话，结果是平局。</translation>
    </message>
    <message>
        <source>With best play you win by %1.</source>
        <translation>双方都不失误的话，你会以 %1 的优势获胜。</translation>
    </message>
    <message>
        <source>%1 can win by %2.</source>
        <translation>%1 能以 %2 的优势获胜。</translation>
    </message>
    <message>
        <source>The computer can win, whatever you do.</source>
        <translation>无论你怎么走，电脑都能获胜。</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>只要不失误，你就能获胜。</translation>
    </message>
    <message>
        <source>%1 can win, whatever the other does.</source>
        <translation>无论对手怎么走，%1 都能获胜。</translation>
    </message>
    <message>
        <source>Who wins is not known.</source>
        <translation>胜负未知。</translation>
    </message>
    <message>
        <source>Working out who wins…</source>
        <translation>正在计算谁会获胜…</translation>
    </message>
    <message>
        <source>The computer is guessing.</source>
        <translation>电脑在猜着走。</translation>
    </message>
    <message>
        <source>The computer’s move was a guess.</source>
        <translation>电脑这一步是猜着走的。</translation>
    </message>
    <message>
        <source>The computer waits while an earlier position is shown.</source>
        <translation>显示之前的局面时，电脑会等待。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Last move: %1.</source>
        <translation>上一步：%1。</translation>
    </message>
    <message>
        <source>The computer can win by %1.</source>
        <translation>电脑可以领先 %1 获胜。</translation>
    </message>
    <message>
        <source>You lose, unless the computer slips.</source>
        <translation>除非电脑失误，否则你会输。</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::Panels</name>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::PlayModel</name>
    <message>
        <source>The search was stopped.</source>
        <translation>搜索已停止。</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>正在求解</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::SetupCard</name>
    <message>
        <source>Click free space for a new dot. Drag from dot to dot for a link, or to free space to move the dot. Click a link to claim it. A right click removes a dot or a link.</source>
        <translation>点击空白处可添加一个点。从一个点拖到另一个点可添加连线，拖到空白处可移动该点。点击连线可占领它。右键点击可删除点或连线。</translation>
    </message>
    <message>
        <source>Type or paste a sum here. A click on a box makes that move, and a right click takes its tree away.</source>
        <translation>在这里输入或粘贴一个和。点击方框可走那一步，右键点击可删除它所在的树。</translation>
    </message>
    <message>
        <source>A click on a line cuts there, and a right click takes that cake away.</source>
        <translation>点击一条线可沿线切开，右键点击可移走那块蛋糕。</translation>
    </message>
    <message>
        <source>Click a square again and again to choose what it holds. The + and − at the edges resize the board.</source>
        <translation>反复点击一个格子，可选择里面放什么。边上的 + 和 − 可改变棋盘大小。</translation>
    </message>
    <message>
        <source>Click the board to change it. The + and − at its edges resize it.</source>
        <translation>点击棋盘可修改它。边上的 + 和 − 可改变它的大小。</translation>
    </message>
    <message>
        <source>A click adds 1, and a right click takes 1 away. The + and − at the side add or remove a pile or a coin.</source>
        <translation>单击加 1，右击减 1。旁边的 + 和 − 可以增减一堆或一枚硬币。</translation>
    </message>
</context>
</TS>
