<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa" sourcelanguage="en">
<context>
    <name>ActionWords</name>
    <message>
        <source>&amp;Undo</source>
        <translation>واگرد</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>ازنو</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>راهنمایی</translation>
    </message>
    <message>
        <source>There are no hints while answers are hidden.</source>
        <translation>تا وقتی پاسخ‌ها نهفته‌اند، راهنمایی در کار نیست.</translation>
    </message>
</context>
<context>
    <name>Amazons</name>
    <message>
        <source>Amazons</source>
        <translation>آمازون‌ها</translation>
    </message>
    <message>
        <source>Move a queen, shoot an arrow, and wall the other in.</source>
        <translation>وزیری را حرکت دهید، تیری بیندازید و حریف را محاصره کنید.</translation>
    </message>
    <message>
        <source>Click an amazon, then where she goes, then where her arrow lands.</source>
        <translation>روی یک آمازون کلیک کنید، بعد روی مقصدش، و بعد روی جای فرود تیرش.</translation>
    </message>
    <message>
        <source>Write the rows with x for Left’s amazons, o for Right’s, . for a free square and # for a burnt one, as in x..|..o. The usual starts are 6x6 and 10x10.</source>
        <translation>سطرها را با ⁦x⁩ برای آمازون‌های چپ، ⁦o⁩ برای آمازون‌های راست، ⁦.⁩ برای خانهٔ آزاد و ⁦#⁩ برای خانهٔ سوخته بنویسید (مانند ⁦x..|..o⁩). وضعیت‌های آغازین معمول ⁦6x6⁩ و ⁦10x10⁩ هستند.</translation>
    </message>
    <message>
        <source>Left (solid)</source>
        <translation>چپ (توپر)</translation>
    </message>
    <message>
        <source>Right (hollow)</source>
        <translation>راست (توخالی)</translation>
    </message>
    <message>
        <source>Begin with one of your own amazons.</source>
        <translation>با یکی از آمازون‌های خودتان شروع کنید.</translation>
    </message>
    <message>
        <source>That amazon is walled in.</source>
        <translation>آن آمازون محاصره شده است.</translation>
    </message>
    <message>
        <source>Now click where she goes.</source>
        <translation>حالا روی مقصدش کلیک کنید.</translation>
    </message>
    <message>
        <source>An amazon goes in a straight line, over free squares only.</source>
        <translation>آمازون در خط مستقیم و فقط از روی خانه‌های آزاد حرکت می‌کند.</translation>
    </message>
    <message>
        <source>Now click where her arrow lands.</source>
        <translation>حالا روی جای فرود تیرش کلیک کنید.</translation>
    </message>
    <message>
        <source>An arrow flies in a straight line, over free squares only.</source>
        <translation>تیر در خط مستقیم و فقط از روی خانه‌های آزاد می‌گذرد.</translation>
    </message>
    <message>
        <source>Move one of your amazons like a chess queen. From there she shoots an arrow, which also flies like a queen, and burns the square that it hits. Nothing passes over an amazon or a burnt square.</source>
        <translation>یکی از آمازون‌هایتان را مثل وزیر شطرنج حرکت دهید. او از آنجا تیری می‌اندازد که آن هم مثل وزیر حرکت می‌کند و خانه‌ای را که در آن فرود می‌آید می‌سوزاند. هیچ چیز از روی آمازون یا خانهٔ سوخته نمی‌گذرد.</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>هر کس نتواند حرکت کند می‌بازد.</translation>
    </message>
</context>
<context>
    <name>AnswerWords</name>
    <message>
        <source>Not known: this lies beyond what is solved.</source>
        <translation>معلوم نیست: بیرون از محدودهٔ حل‌شده است.</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>در برابر بهترین بازی هیچ حرکتی برنده نیست.</translation>
    </message>
    <message>
        <source>Move %1.</source>
        <translation>‏%1 بروید.</translation>
    </message>
    <message>
        <source>Move to %1.</source>
        <translation>به %1 بروید.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n cold square(s).</source>
        <translation>
            <numerusform>‏%n خانهٔ سرد وجود دارد.</numerusform>
        </translation>
    </message>
    <message>
        <source>The slope is about %1.</source>
        <translation>شیب حدود %1 است.</translation>
    </message>
    <message>
        <source>Not known: no beam has been found.</source>
        <translation>معلوم نیست: پرتوی پیدا نشده است.</translation>
    </message>
</context>
<context>
    <name>AnswersDialog</name>
    <message>
        <source>Answers</source>
        <translation>پاسخ‌ها</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>ذخیره…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
</context>
<context>
    <name>BeamWords</name>
    <message>
        <source>slope 1/φ</source>
        <translation>شیب ⁦1/φ⁩</translation>
    </message>
    <message>
        <source>slope φ</source>
        <translation>شیب φ</translation>
    </message>
    <message>
        <source>%1 proved</source>
        <translation>%1 اثبات‌شده</translation>
    </message>
    <message>
        <source>%1 estimated</source>
        <translation>%1 تخمینی</translation>
    </message>
    <message>
        <source>%1 to %2 estimated</source>
        <translation>‏%1 تا %2 تخمینی</translation>
    </message>
</context>
<context>
    <name>BirthdaysWords</name>
    <message>
        <source>A value is born on the day that is the height of its tree. Of the %1 born by day %2, only 0 is lost for whoever starts.</source>
        <translation>هر مقدار در روزی زاده می‌شود که شماره‌اش ارتفاع درخت آن است. از %1 مقداری که تا روز %2 زاده شده‌اند، فقط در 0 هر کس شروع کند می‌بازد.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>مقدارها</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>عددها</translation>
    </message>
    <message>
        <source>How many values are there?</source>
        <translation>چند مقدار وجود دارد؟</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Grundy value</source>
        <translation>مقدار گراندی</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>نامعلوم</translation>
    </message>
    <message>
        <source>Only a sample of the cold squares is drawn.</source>
        <translation>فقط نمونه‌ای از خانه‌های سرد رسم شده است.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>%1 from pile %2</source>
        <translation>%1 مهره از کپهٔ %2</translation>
    </message>
    <message>
        <source>coin %1</source>
        <translation>سکهٔ %1</translation>
    </message>
    <message>
        <source>%1 from the left end</source>
        <translation>%1 از سر چپ</translation>
    </message>
    <message>
        <source>%1 from the right end</source>
        <translation>%1 از سر راست</translation>
    </message>
    <message>
        <source>%1 each from piles %2</source>
        <translation>%1 مهره از هر یک از کپه‌های %2</translation>
    </message>
    <message>
        <source>coins %1</source>
        <translation>سکه‌های %1</translation>
    </message>
    <message>
        <source>free</source>
        <translation>آزاد</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>پوشیده</translation>
    </message>
    <message>
        <source>which holds %1</source>
        <translation>که %1 مهره دارد</translation>
    </message>
    <message>
        <source>heads</source>
        <translation>شیر</translation>
    </message>
    <message>
        <source>tails</source>
        <translation>خط</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>گرفته‌شده</translation>
    </message>
    <message>
        <source>%1 into %2 pieces of %3</source>
        <translation>‏%1 به %2 تکهٔ %3</translation>
    </message>
    <message>
        <source>Left’s</source>
        <translation>مال بازیکن چپ</translation>
    </message>
    <message>
        <source>Right’s</source>
        <translation>مال بازیکن راست</translation>
    </message>
    <message>
        <source>the toad on %1</source>
        <translation>وزغِ خانهٔ %1</translation>
    </message>
    <message>
        <source>the frog on %1</source>
        <translation>قورباغهٔ خانهٔ %1</translation>
    </message>
    <message>
        <source>%1, arrow to %2</source>
        <translation>‏%1، تیر به %2</translation>
    </message>
    <message>
        <source>%1 from the pile</source>
        <translation>‏%1 تا از کپه</translation>
    </message>
    <message>
        <source>A board that is drawn has at most %1 squares, and %2 along a side.</source>
        <translation>صفحه‌ای که رسم می‌شود حداکثر %1 خانه دارد، و در هر ضلع حداکثر %2 خانه.</translation>
    </message>
    <message>
        <source>At most %1 piles can be drawn.</source>
        <translation>حداکثر %1 کپه را می‌توان رسم کرد.</translation>
    </message>
</context>
<context>
    <name>Cakes</name>
    <message>
        <source>Give at most %1 cakes.</source>
        <translation>حداکثر %1 کیک بدهید.</translation>
    </message>
    <message>
        <source>Cake %1 is missing.</source>
        <translation>کیک شمارهٔ %1 جا افتاده است.</translation>
    </message>
    <message>
        <source>%1 is no cake.</source>
        <translation>‏⁦%1⁩ کیک نیست.</translation>
    </message>
    <message>
        <source>%1 is out of range: a cake’s sides are from 1 to %2.</source>
        <translation>‏⁦%1⁩ بیرون از محدوده است: ضلع‌های کیک از 1 تا %2 هستند.</translation>
    </message>
</context>
<context>
    <name>CakesWords</name>
    <message>
        <source>The greedy cut makes as many pieces as the side’s largest prime factor. Another cut is better for Left on %1% of these cakes; the share depends on their size.</source>
        <translation>در برش حریصانه، تعداد تکه‌ها برابر بزرگ‌ترین عامل اول ضلع است. در ⁦%1%⁩ از این کیک‌ها برش دیگری برای بازیکن چپ بهتر است؛ این سهم به اندازهٔ کیک‌ها بستگی دارد.</translation>
    </message>
    <message>
        <source>Cakes with both sides from 2 up</source>
        <translation>کیک‌هایی که هر دو ضلعشان دست‌کم 2 است</translation>
    </message>
    <message>
        <source>The greedy cut is wrong for Left</source>
        <translation>برش حریصانه برای بازیکن چپ اشتباه است</translation>
    </message>
    <message>
        <source>… for at least one player</source>
        <translation>… برای دست‌کم یک بازیکن</translation>
    </message>
    <message>
        <source>… for the player who is ahead</source>
        <translation>… برای بازیکنی که جلوتر است</translation>
    </message>
    <message>
        <source>Cakes of one row</source>
        <translation>کیک‌های یک‌سطری</translation>
    </message>
    <message>
        <source>Worth 1 + p + pq + …, for primes p ≥ q ≥ …</source>
        <translation>با مقدار ⁦1 + p + pq + …⁩، برای عددهای اول ⁦p ≥ q ≥ …⁩</translation>
    </message>
    <message>
        <source>Is the greedy cut the best?</source>
        <translation>آیا برش حریصانه بهترین است؟</translation>
    </message>
    <message>
        <source>Give the longest side.</source>
        <translation>طول بلندترین ضلع را بدهید.</translation>
    </message>
</context>
<context>
    <name>CatalogueWords</name>
    <message>
        <source>Say from how many piles a move may take, from 1 to %1, as in moore:2.</source>
        <translation>بگویید در هر حرکت از چند کپه می‌توان برداشت، از 1 تا %1، مانند ⁦moore:2⁩.</translation>
    </message>
    <message>
        <source>Unknown game %1. The games are: %2.</source>
        <translation>بازی %1 ناشناخته است. بازی‌ها: ⁦%2⁩.</translation>
    </message>
</context>
<context>
    <name>Census</name>
    <message>
        <source>%1 is out of range: give a number from %2 to %3.</source>
        <translation>‏%1 بیرون از محدوده است: عددی از %2 تا %3 بدهید.</translation>
    </message>
    <message>
        <source>%1 was not expected.</source>
        <translation>‏%1 اضافی است.</translation>
    </message>
    <message>
        <source>Name one of the censuses: %1.</source>
        <translation>یکی از سرشماری‌ها را نام ببرید: ⁦%1⁩.</translation>
    </message>
</context>
<context>
    <name>ChallengePath</name>
    <message>
        <source>Challenges</source>
        <translation>چالش‌ها</translation>
    </message>
    <message>
        <source>Clear the progress</source>
        <translation>پاک کردن پیشرفت</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>%1 (a sample of the points)</source>
        <extracomment>After an axis&apos;s name, where a chart draws only a sample of its points.</extracomment>
        <translation>‏%1 (نمونه‌ای از نقطه‌ها)</translation>
    </message>
</context>
<context>
    <name>ChartPanel</name>
    <message>
        <source>Chart view</source>
        <translation>نمای نمودار</translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation>شیب را حدس بزنید</translation>
    </message>
    <message>
        <source>Shows a line to drag onto the points. The Up and Down keys turn it too.</source>
        <translation>خطی نشان می‌دهد تا آن را روی نقطه‌ها بکشید. کلیدهای بالا و پایین هم آن را می‌چرخانند.</translation>
    </message>
    <message>
        <source>Answers are hidden. The chart shows your moves, your marks and the sieve.</source>
        <translation>پاسخ‌ها پنهان‌اند. نمودار حرکت‌ها و علامت‌های شما و غربال را نشان می‌دهد.</translation>
    </message>
</context>
<context>
    <name>ClassResults</name>
    <message>
        <source>This lesson has no task, so its page gives no code.</source>
        <translation>این درس تکلیفی ندارد، پس صفحه‌اش کدی نمی‌دهد.</translation>
    </message>
    <message>
        <source>Step %1: right at once for %2 of %3</source>
        <translation>گام %1: %2 نفر از %3 نفر بار اول درست</translation>
    </message>
    <message>
        <source>This line has more than one code. Give each pupil one line, with one code.</source>
        <translation>این سطر بیش از یک کد دارد. برای هر دانش‌آموز یک سطر با یک کد بنویسید.</translation>
    </message>
    <message>
        <source>No name was found on line %1.</source>
        <translation>در سطر %1 نامی پیدا نشد.</translation>
    </message>
    <message>
        <source>More than one row has the name %1.</source>
        <translation>بیش از یک سطر نام %1 را دارد.</translation>
    </message>
</context>
<context>
    <name>ClassWords</name>
    <message>
        <source>%1 is no file. Name a lesson’s file, a lesson of the course by its number from 1 to %2, or challenges.</source>
        <translation>‏%1 پرونده نیست. پروندهٔ یک درس، شمارهٔ یکی از درس‌های دوره از 1 تا %2، یا ⁦challenges⁩ را بدهید.</translation>
    </message>
    <message>
        <source>Name one lesson: its file, its number in the course, or challenges.</source>
        <translation>یک درس را نام ببرید: پرونده‌اش، شماره‌اش در دوره، یا ⁦challenges⁩.</translation>
    </message>
    <message>
        <source>%1 has an unknown ending: use .html.</source>
        <translation>‏%1 پسوندی ناشناخته دارد: از ⁦.html⁩ استفاده کنید.</translation>
    </message>
    <message>
        <source>The hardest first. %1.</source>
        <translation>از سخت‌ترین. %1.</translation>
    </message>
    <message>
        <source>a web page on which pupils play the lesson</source>
        <translation>صفحهٔ وبی که دانش‌آموزان درس را در آن بازی می‌کنند</translation>
    </message>
    <message>
        <source>reads the names and codes from that page</source>
        <translation>نام‌ها و کدهای آن صفحه را می‌خواند</translation>
    </message>
</context>
<context>
    <name>Clobber</name>
    <message>
        <source>Clobber</source>
        <translation>مهره‌زنی ⁦(Clobber)⁩</translation>
    </message>
    <message>
        <source>Take a neighbouring stone, and make the last capture.</source>
        <translation>مهرهٔ همسایه را بزنید و آخرین مهره را شما بزنید.</translation>
    </message>
    <message>
        <source>Click your stone, and then the stone that it takes. Or drag it there.</source>
        <translation>روی مهرهٔ خودتان کلیک کنید و بعد روی مهره‌ای که می‌زند. یا آن را به آنجا بکشید.</translation>
    </message>
    <message>
        <source>Write rows × columns for a full board, as in 3x4, or the rows with x for Left’s stones, o for Right’s and . for an empty square, as in xox|ox.</source>
        <translation>برای صفحهٔ پر، تعداد سطرها و ستون‌ها را بنویسید، مانند ⁦3x4⁩، یا خود سطرها را با ⁦x⁩ برای مهره‌های چپ، ⁦o⁩ برای مهره‌های راست و ⁦.⁩ برای خانهٔ خالی، مانند ⁦xox|ox.⁩</translation>
    </message>
    <message>
        <source>Left (solid)</source>
        <translation>چپ (توپر)</translation>
    </message>
    <message>
        <source>Right (hollow)</source>
        <translation>راست (توخالی)</translation>
    </message>
    <message>
        <source>Begin with one of your own stones.</source>
        <translation>با یکی از مهره‌های خودتان شروع کنید.</translation>
    </message>
    <message>
        <source>Now click the stone that it takes.</source>
        <translation>حالا روی مهره‌ای که می‌زند کلیک کنید.</translation>
    </message>
    <message>
        <source>That stone has no neighbour to take.</source>
        <translation>آن مهره همسایه‌ای برای زدن ندارد.</translation>
    </message>
    <message>
        <source>A stone takes one of the other player’s that shares a side with it.</source>
        <translation>هر مهره فقط مهره‌ای از حریف را می‌زند که با آن ضلع مشترک دارد.</translation>
    </message>
    <message>
        <source>Move one of your stones onto one of the other player’s that shares a side with it, and take that stone away.</source>
        <translation>یکی از مهره‌هایتان را روی مهره‌ای از حریف ببرید که با آن ضلع مشترک دارد، و مهرهٔ حریف را بردارید.</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>هر کس نتواند حرکت کند می‌بازد.</translation>
    </message>
</context>
<context>
    <name>CoinRow</name>
    <message>
        <source>A row holds at most %1 coins.</source>
        <translation>هر ردیف حداکثر %1 سکه دارد.</translation>
    </message>
    <message>
        <source>%1 is too large: a coin is worth at most 10^12.</source>
        <translation>‏%1 بیش از حد بزرگ است: ارزش هر سکه حداکثر ⁦10^12⁩ است.</translation>
    </message>
</context>
<context>
    <name>CoinRowsCount</name>
    <message>
        <source>This census takes from 1 to %1 rows of one length.</source>
        <translation>این سرشماری از 1 تا %1 ردیفِ هم‌طول را می‌پذیرد.</translation>
    </message>
    <message>
        <source>A row rewards the move if the first player gets at least half. Every row of even length does, which is proved.</source>
        <translation>ردیف وقتی به سود شروع‌کننده است که بازیکن اول دست‌کم نصف را به دست بیاورد. اثبات شده است که هر ردیف با طول زوج چنین است.</translation>
    </message>
    <message>
        <source>Rows of length %1</source>
        <translation>ردیف‌های به طول %1</translation>
    </message>
    <message>
        <source>… that reward the move</source>
        <translation>… که به سود شروع‌کننده‌اند</translation>
    </message>
    <message>
        <source>… as does every stretch of them</source>
        <translation>… و هر تکه‌شان هم چنین است</translation>
    </message>
    <message>
        <source>Is it good to move first?</source>
        <translation>آیا شروع کردن به سود شماست؟</translation>
    </message>
    <message>
        <source>Give the coins’ values, with commas and no spaces, and the greatest length of a row.</source>
        <translation>ارزش سکه‌ها را با ویرگول و بدون فاصله بدهید، و سپس طول بلندترین ردیف را.</translation>
    </message>
</context>
<context>
    <name>Coins</name>
    <message>
        <source>A row of coins</source>
        <translation>یک ردیف سکه</translation>
    </message>
    <message>
        <source>Take a coin from either end, and end up richer.</source>
        <translation>از یکی از دو سر سکه بردارید و پولدارتر شوید.</translation>
    </message>
    <message>
        <source>Take turns to take the coin at either end of the row. When none is left, the larger total wins.</source>
        <translation>به نوبت سکهٔ یکی از دو سر ردیف را بردارید. وقتی سکه‌ای نماند، هر کس مجموع بیشتری داشته باشد می‌برد.</translation>
    </message>
    <message>
        <source>Click a coin at either end.</source>
        <translation>روی سکهٔ یکی از دو سر کلیک کنید.</translation>
    </message>
    <message>
        <source>Write the values of the coins, as in 8,15,3,7.</source>
        <translation>ارزش سکه‌ها را بنویسید، مانند ⁦8,15,3,7⁩.</translation>
    </message>
    <message>
        <source>Only the two coins at the ends can be taken.</source>
        <translation>فقط سکه‌های دو سر ردیف را می‌توان برداشت.</translation>
    </message>
    <message>
        <source>Two classes</source>
        <translation>دو دسته</translation>
    </message>
    <message>
        <source>Name the coins A, B, A, B and so on.</source>
        <translation>سکه‌ها را یکی در میان A و B بنامید.</translation>
    </message>
    <message>
        <source>The ends are one A and one B. So the player to move can take every A, or every B, and gets at least half. That is safe, but not always best.</source>
        <translation>یک سر A است و سر دیگر B. پس بازیکنی که نوبت اوست می‌تواند همهٔ سکه‌های A یا همهٔ سکه‌های B را بردارد و دست‌کم نصف را به دست بیاورد. این راه مطمئن است، اما همیشه بهترین نیست.</translation>
    </message>
    <message>
        <source>Both ends have the same letter. After this move, the other player can take every A that is left, or every B.</source>
        <translation>حرف دو سر یکی است. پس از این حرکت، حریف می‌تواند همهٔ سکه‌های A باقی‌مانده یا همهٔ سکه‌های B را بردارد.</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>برتری</translation>
    </message>
    <message>
        <source>The margin is how much more of these coins the player to move gets than the other, if both play their best. It is the coin taken, less the other player’s margin on the rest.</source>
        <translation>برتری یعنی اگر هر دو بهترین بازی را بکنند، بازیکنی که نوبت اوست از این سکه‌ها چقدر بیشتر از حریف به دست می‌آورد. برتری برابر است با سکهٔ برداشته‌شده منهای برتری حریف در بقیهٔ سکه‌ها.</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>سکه</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>بقیه</translation>
    </message>
    <message>
        <source>margin</source>
        <translation>برتری</translation>
    </message>
    <message>
        <source>left end</source>
        <translation>سر چپ</translation>
    </message>
    <message>
        <source>right end</source>
        <translation>سر راست</translation>
    </message>
</context>
<context>
    <name>CommandOptions</name>
    <message>
        <source>Unknown option %1. Accepted here: %2.</source>
        <translation>گزینهٔ %1 ناشناخته است. گزینه‌های مجاز در اینجا: ⁦%2⁩.</translation>
    </message>
    <message>
        <source>%1 is given twice: give it once.</source>
        <translation>‏⁦%1⁩ دو بار آمده است: آن را یک بار بدهید.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>‏⁦%1⁩ به یک مقدار نیاز دارد.</translation>
    </message>
    <message>
        <source>%1 is out of range: %2 takes a number from %3 to %4.</source>
        <translation>‏%1 بیرون از محدوده است: ⁦%2⁩ عددی از %3 تا %4 می‌پذیرد.</translation>
    </message>
    <message>
        <source>%1 is unknown: %2 takes one of %3.</source>
        <translation>‏%1 ناشناخته است: ⁦%2⁩ یکی از این‌ها را می‌پذیرد: %3.</translation>
    </message>
    <message>
        <source>%1 was not expected: this command takes only options.</source>
        <translation>‏%1 اضافی است: این فرمان فقط گزینه می‌پذیرد.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>‏⁦%1⁩ داده نشده است.</translation>
    </message>
    <message>
        <source>Wythoff: play, explore and teach Wythoff’s game and its variants.</source>
        <translation>ویتهوف: بازی، کاوش و آموزش بازی ویتهوف و گونه‌های آن.</translation>
    </message>
    <message>
        <source>The window:</source>
        <translation>پنجره:</translation>
    </message>
    <message>
        <source>Commands, which print and exit:</source>
        <translation>فرمان‌هایی که نتیجه را چاپ می‌کنند و خارج می‌شوند:</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>گزینه‌ها:</translation>
    </message>
    <message>
        <source>the rule, such as gdwn:1,2 or &apos;formula:queen or knight&apos;</source>
        <translation>قاعده، مانند ⁦gdwn:1,2⁩ یا ⁦&apos;formula:queen or knight&apos;⁩</translation>
    </message>
    <message>
        <source>the player who cannot move wins</source>
        <translation>بازیکنی که نتواند حرکت کند می‌برد</translation>
    </message>
    <message>
        <source>for tables; cold also takes bfile-x and bfile-y</source>
        <translation>برای جدول‌ها؛ فرمان cold قالب‌های ⁦bfile-x⁩ و ⁦bfile-y⁩ را هم می‌پذیرد</translation>
    </message>
    <message>
        <source>shape a board or a chart</source>
        <translation>ظاهر صفحه یا نمودار را تنظیم می‌کنند</translation>
    </message>
    <message>
        <source>leaves those out of it</source>
        <translation>این بخش‌ها را از شکل حذف می‌کند</translation>
    </message>
    <message>
        <source>the language of the window and of messages</source>
        <translation>زبان پنجره و پیام‌ها</translation>
    </message>
    <message>
        <source>this text; the version</source>
        <translation>همین متن؛ شمارهٔ نسخه</translation>
    </message>
    <message>
        <source>A number may be a power, such as 10^100. The exit status is 0 for an answer, 2 for refused input and 1 for any other failure.</source>
        <translation>عدد را می‌توان به‌صورت توان نوشت، مانند ⁦10^100⁩. کد خروج برای پاسخ 0، برای ورودی ردشده 2 و برای هر خطای دیگر 1 است.</translation>
    </message>
    <message>
        <source>draws one of them</source>
        <translation>یکی از آن‌ها را رسم می‌کند</translation>
    </message>
    <message>
        <source>the names of the other games</source>
        <translation>نام بازی‌های دیگر</translation>
    </message>
    <message>
        <source>who wins one of them, and by which moves</source>
        <translation>برندهٔ یکی از آن‌ها، و حرکت‌های برنده</translation>
    </message>
    <message>
        <source>counts of their positions</source>
        <translation>شمارش وضعیت‌های آن‌ها</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a command. The commands are: %2.</source>
        <translation>‏%1 نه پرونده است و نه فرمان. فرمان‌ها: %2.</translation>
    </message>
    <message>
        <source>The window opens one file at a time.</source>
        <translation>پنجره هر بار فقط یک پرونده را باز می‌کند.</translation>
    </message>
    <message>
        <source>There is no display for the window. The commands need none: see wythoff --help.</source>
        <translation>نمایشگری برای پنجره وجود ندارد. فرمان‌ها به نمایشگر نیاز ندارند: ⁦wythoff --help⁩ را ببینید.</translation>
    </message>
    <message>
        <source>No beam is known: there is none, or too little is solved to tell.</source>
        <translation>هیچ پرتوی شناخته نشده است: یا پرتوی نیست، یا بخش حل‌شده برای تشخیص آن کم است.</translation>
    </message>
    <message>
        <source>The beam at %1 is not straight: its y/x ranges from %2 to %3.</source>
        <translation>پرتوِ با شیب %1 مستقیم نیست: ⁦y/x⁩ آن از %2 تا %3 تغییر می‌کند.</translation>
    </message>
    <message>
        <source>slope and share of each upper beam</source>
        <translation>شیب و سهم هر پرتو بالایی</translation>
    </message>
    <message>
        <source>the beams of each gdwn:p,q, beside the conjecture</source>
        <translation>پرتوهای هر ⁦gdwn:p,q⁩، در کنار حدس</translation>
    </message>
    <message>
        <source>the first square where another rule differs</source>
        <translation>نخستین خانه‌ای که قاعده‌ای دیگر در آن تفاوت دارد</translation>
    </message>
    <message>
        <source>Give one of --count N [--from K], --max-x X [--from K] and --box N.</source>
        <translation>یکی از ⁦--count N [--from K]⁩، ⁦--max-x X [--from K]⁩ و ⁦--box N⁩ را بدهید.</translation>
    </message>
    <message>
        <source>n x y for N cold pairs from number K</source>
        <translation>‏⁦n x y⁩ برای N جفت سرد از شمارهٔ K</translation>
    </message>
    <message>
        <source>n x y for the cold pairs with x up to X</source>
        <translation>‏⁦n x y⁩ برای جفت‌های سرد با x حداکثر X</translation>
    </message>
    <message>
        <source>x y for the cold squares with x, y below N</source>
        <translation>‏⁦x y⁩ برای خانه‌های سرد با x و y کمتر از N</translation>
    </message>
    <message>
        <source>%1 takes two ends, such as 0:100.</source>
        <translation>‏⁦%1⁩ ابتدا و انتهای محدوده را می‌گیرد، مانند ⁦0:100⁩.</translation>
    </message>
    <message>
        <source>--log is for the charts %1.</source>
        <translation>‏⁦--log⁩ برای نمودارهای ⁦%1⁩ است.</translation>
    </message>
    <message>
        <source>%1 is for boards and charts.</source>
        <translation>‏⁦%1⁩ برای صفحه‌ها و نمودارهاست.</translation>
    </message>
    <message>
        <source>No period shows for x below %1.</source>
        <translation>برای x کمتر از %1 هیچ دورهٔ تناوبی دیده نمی‌شود.</translation>
    </message>
    <message>
        <source>%1 is past the limit: Grundy values need a table, so each pile may be at most %2.</source>
        <translation>‏%1 از حد مجاز بیشتر است: مقدارهای گراندی به جدول نیاز دارند، پس هر کپه حداکثر می‌تواند %2 باشد.</translation>
    </message>
    <message>
        <source>the Grundy value; for several queens, the XOR</source>
        <translation>مقدار گراندی؛ برای چند وزیر، XOR مقدارها</translation>
    </message>
    <message>
        <source>N rows of Grundy values</source>
        <translation>‏N سطر از مقدارهای گراندی</translation>
    </message>
    <message>
        <source>x y for the squares with that value</source>
        <translation>‏⁦x y⁩ برای خانه‌هایی که آن مقدار را دارند</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>فهرست خالی است.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>خط %1: %2</translation>
    </message>
    <message>
        <source>Give either a position or --input, not both.</source>
        <translation>یا یک وضعیت بدهید یا ⁦--input⁩، نه هر دو را.</translation>
    </message>
    <message>
        <source>a winning move, or all, or &quot;cold&quot;</source>
        <translation>یک حرکت برنده، یا همهٔ آن‌ها، یا ⁦&quot;cold&quot;⁩</translation>
    </message>
    <message>
        <source>the same for each line; - is standard input</source>
        <translation>همان کار برای هر خط؛ ⁦-⁩ یعنی ورودی استاندارد</translation>
    </message>
    <message>
        <source>The file names its own rule: leave out --rule and --misere.</source>
        <translation>قاعده در خود پرونده آمده است: ⁦--rule⁩ و ⁦--misere⁩ را حذف کنید.</translation>
    </message>
    <message>
        <source>The lesson has no steps to draw.</source>
        <translation>این درس گامی برای رسم ندارد.</translation>
    </message>
    <message>
        <source>--step picks a step of a lesson: name a lesson’s file.</source>
        <translation>⁦--step⁩ یک گام از درس را انتخاب می‌کند: پروندهٔ یک درس را نام ببرید.</translation>
    </message>
    <message>
        <source>--box must be at least 1.</source>
        <translation>مقدار ⁦--box⁩ باید دست‌کم 1 باشد.</translation>
    </message>
    <message>
        <source>Each level has a board of its own: give --box or --level, not both.</source>
        <translation>هر سطح صفحهٔ خودش را دارد: ⁦--box⁩ یا ⁦--level⁩ را حذف کنید.</translation>
    </message>
    <message>
        <source>--level and --sheet are for worksheets.</source>
        <translation>‏⁦--level⁩ و ⁦--sheet⁩ برای کاربرگ‌ها هستند.</translation>
    </message>
    <message>
        <source>The move graph gives the answers away, so it cannot be drawn with answers hidden.</source>
        <translation>گراف حرکت‌ها پاسخ‌ها را لو می‌دهد، پس وقتی پاسخ‌ها پنهان‌اند نمی‌توان آن را رسم کرد.</translation>
    </message>
    <message>
        <source>Only the first page was written. A PDF holds them all.</source>
        <translation>فقط صفحهٔ اول نوشته شد. پروندهٔ PDF همهٔ صفحه‌ها را در بر می‌گیرد.</translation>
    </message>
    <message>
        <source>writes PNG, SVG, PDF or TikZ</source>
        <translation>پروندهٔ ⁦PNG⁩، ⁦SVG⁩، ⁦PDF⁩ یا ⁦TikZ⁩ می‌نویسد</translation>
    </message>
    <message>
        <source>The descriptions first differ at %1.</source>
        <translation>نخستین تفاوت توصیف‌ها در %1 است.</translation>
    </message>
    <message>
        <source>The graph from %1 is too large: the limit is %2 moves. Start nearer the corner.</source>
        <translation>گرافی که از %1 آغاز می‌شود بیش از حد بزرگ است: حد مجاز %2 حرکت است. نزدیک‌تر به گوشه شروع کنید.</translation>
    </message>
    <message>
        <source>compares the four descriptions of the cold squares</source>
        <translation>چهار توصیف خانه‌های سرد را مقایسه می‌کند</translation>
    </message>
    <message>
        <source>the move graph in Graphviz DOT</source>
        <translation>گراف حرکت‌ها در قالب Graphviz DOT</translation>
    </message>
    <message>
        <source>the rule names with their parameters</source>
        <translation>نام قاعده‌ها با پارامترهایشان</translation>
    </message>
    <message>
        <source>A position is missing: give two numbers, such as 3 5.</source>
        <translation>وضعیتی داده نشده است: دو عدد بدهید، مانند ⁦3 5⁩.</translation>
    </message>
    <message>
        <source>There is an odd count of numbers: give two for each queen, such as 3 4 2 2.</source>
        <translation>تعداد عددها فرد است: برای هر وزیر دو عدد بدهید، مانند ⁦3 4 2 2⁩.</translation>
    </message>
    <message>
        <source>exercises for nim, subtract, cram or domineering</source>
        <translation>تمرین برای ⁦nim⁩، ⁦subtract⁩، ⁦cram⁩ یا ⁦domineering⁩</translation>
    </message>
    <message>
        <source>That step shows another game: draw it with render board.</source>
        <translation>آن گام بازی دیگری را نشان می‌دهد: آن را با ⁦render board⁩ رسم کنید.</translation>
    </message>
    <message>
        <source>draws its thermograph</source>
        <translation>دمانگاشت آن را می‌کشد</translation>
    </message>
    <message>
        <source>The cold squares of %1 fill the board, so a box may have a side of at most %2.</source>
        <translation>خانه‌های سرد %1 صفحه را پر می‌کنند، پس ضلع مربع حداکثر می‌تواند %2 باشد.</translation>
    </message>
    <message>
        <source>--max-x is for Wythoff’s game: for another rule, give --box N.</source>
        <translation>‏⁦--max-x⁩ برای بازی ویتهوف است: برای قاعده‌ای دیگر ⁦--box N⁩ را بدهید.</translation>
    </message>
    <message>
        <source>%1 is past the limit: both piles may be up to %2, or one of any size if the other is at most %3.</source>
        <translation>‏%1 بیرون از حد است: هر دو کپه می‌توانند تا %2 باشند، یا یکی هر اندازه‌ای داشته باشد اگر دیگری حداکثر %3 باشد.</translation>
    </message>
    <message>
        <source>Give --value G with either --box N or --max-x X, and without --row.</source>
        <translation>‏⁦--value G⁩ را همراه ⁦--box N⁩ یا ⁦--max-x X⁩ و بدون ⁦--row⁩ بدهید.</translation>
    </message>
    <message>
        <source>the same for each column up to X</source>
        <translation>همان، برای هر ستون تا X</translation>
    </message>
    <message>
        <source>the period of the row’s values</source>
        <translation>دورهٔ تناوب مقدارهای آن سطر</translation>
    </message>
    <message>
        <source>The four descriptions are those of Wythoff’s game in normal play: leave out --rule and --misere, or give --claim.</source>
        <translation>این چهار توصیف برای بازی ویتهوف در حالت عادی‌اند: ⁦--rule⁩ و ⁦--misere⁩ را حذف کنید، یا ⁦--claim⁩ را بدهید.</translation>
    </message>
    <message>
        <source>settles the cold squares, or a Grundy value, at any size</source>
        <translation>خانه‌های سرد، یا یک مقدار گراندی، را در هر اندازه‌ای حل می‌کند</translation>
    </message>
    <message>
        <source>whether the cold squares are just those where it holds</source>
        <translation>آیا خانه‌های سرد دقیقاً همان‌هایی‌اند که شرط در آن‌ها برقرار است</translation>
    </message>
    <message>
        <source>--size takes one side or two, in pixels or centimetres, such as 640x400 or 8cm.</source>
        <translation>⁦--size⁩ یک یا دو ضلع می‌گیرد، به پیکسل یا سانتی‌متر، مانند ⁦640x400⁩ یا ⁦8cm⁩.</translation>
    </message>
    <message>
        <source>compares two positions</source>
        <translation>دو وضعیت را مقایسه می‌کند</translation>
    </message>
    <message>
        <source>answers each line; - is standard input</source>
        <translation>به هر خط پاسخ می‌دهد؛ ⁦-⁩ یعنی ورودی استاندارد</translation>
    </message>
    <message>
        <source>--game takes a --position, but no file, --rule or --at.</source>
        <translation>‏⁦--game⁩ گزینهٔ ⁦--position⁩ را می‌پذیرد، اما پرونده، ⁦--rule⁩ یا ⁦--at⁩ را نه.</translation>
    </message>
    <message>
        <source>Wythoff could not start.</source>
        <translation>‏⁦Wythoff⁩ نتوانست آغاز شود.</translation>
    </message>
    <message>
        <source>Say what to render: board, chart, graph, worksheet, position, thermograph or handout, and at most one file.</source>
        <translation>بگویید چه چیزی رسم شود: ⁦board⁩، ⁦chart⁩، ⁦graph⁩، ⁦worksheet⁩، ⁦position⁩، ⁦thermograph⁩ یا ⁦handout⁩، و حداکثر یک پرونده بدهید.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Panels</source>
        <translation>پنل‌ها</translation>
    </message>
</context>
<context>
    <name>CountersPane</name>
    <message>
        <source>Take from</source>
        <translation>برداشتن از</translation>
    </message>
    <message>
        <source>one pile</source>
        <translation>یک کپه</translation>
    </message>
    <message>
        <source>both piles</source>
        <translation>هر دو کپه</translation>
    </message>
</context>
<context>
    <name>CountersPicture</name>
    <message>
        <source>%1 from pile %2</source>
        <translation>%1 مهره از کپهٔ %2</translation>
    </message>
    <message>
        <source>Too many counters to show</source>
        <translation>مهره‌ها برای نمایش بیش از حد زیادند</translation>
    </message>
</context>
<context>
    <name>Cram</name>
    <message>
        <source>Cram</source>
        <translation>دومینوچینی ⁦(Cram)⁩</translation>
    </message>
    <message>
        <source>Fill a board with dominoes, and lay the last one.</source>
        <translation>صفحه را با دومینو پر کنید و آخری را شما بگذارید.</translation>
    </message>
    <message>
        <source>Write rows × columns, as in 4x5, or the rows with . for a free square and # for a covered one, as in ...|.#.|...</source>
        <translation>تعداد سطرها و ستون‌ها را بنویسید، مانند ⁦4x5⁩، یا خود سطرها را با ⁦.⁩ برای خانهٔ آزاد و ⁦#⁩ برای خانهٔ پوشیده، مانند ⁦...|.#.|...⁩</translation>
    </message>
    <message>
        <source>That square is covered.</source>
        <translation>آن خانه پوشیده است.</translation>
    </message>
    <message>
        <source>Now click a free square next to it.</source>
        <translation>حالا روی خانه‌ای آزاد در کنار آن کلیک کنید.</translation>
    </message>
    <message>
        <source>No domino fits there.</source>
        <translation>آنجا دومینو جا نمی‌شود.</translation>
    </message>
    <message>
        <source>A domino covers two squares that share a side.</source>
        <translation>دومینو دو خانه را می‌پوشاند که یک ضلع مشترک دارند.</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>نیم‌دور</translation>
    </message>
    <message>
        <source>Turn the free squares half way round the cross: they look the same. So every domino (1) has a twin (2). The other player always answers with the twin, and the player to move runs out first.</source>
        <translation>خانه‌های آزاد را نیم‌دور حول ضربدر بچرخانید: همان شکل را دارند. پس هر دومینو ⁦(1)⁩ یک همزاد ⁦(2)⁩ دارد. حریف همیشه با همزاد پاسخ می‌دهد، و بازیکنی که نوبت اوست زودتر بی‌حرکت می‌ماند.</translation>
    </message>
    <message>
        <source>A player can copy every move if a half turn gives every domino a twin. Here it does not, and no move makes it so.</source>
        <translation>اگر نیم‌دور به هر دومینو یک همزاد بدهد، بازیکن می‌تواند هر حرکتی را تقلید کند. اینجا چنین نیست، و با هیچ حرکتی هم چنین نمی‌شود.</translation>
    </message>
    <message>
        <source>Lay the marked domino. Then the free squares look the same after a half turn round the cross. From there on, answer every domino with its twin, and you win.</source>
        <translation>دومینوی مشخص‌شده را بگذارید. آن‌وقت خانه‌های آزاد پس از نیم‌دور حول ضربدر همان شکل را دارند. از آن پس به هر دومینو با همزادش پاسخ دهید تا ببرید.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>ناحیه‌ها</translation>
    </message>
    <message>
        <source>No domino joins two regions, so each is a game of its own, with a Grundy value.</source>
        <translation>هیچ دومینویی دو ناحیه را به هم وصل نمی‌کند، پس هر ناحیه یک بازی جداست و مقدار گراندی خودش را دارد.</translation>
    </message>
    <message>
        <source>Add the values in binary, without carrying. The player to move loses exactly when the sum is 0.</source>
        <translation>مقدارها را در مبنای دو و بدون رقم نقلی جمع کنید. بازیکنی که نوبت اوست درست وقتی می‌بازد که حاصل 0 باشد.</translation>
    </message>
    <message>
        <source>A region marked ? is too large to work out quickly.</source>
        <translation>ناحیه‌ای که علامت ⁦?⁩ دارد بزرگ‌تر از آن است که زود حساب شود.</translation>
    </message>
    <message>
        <source>A trap</source>
        <translation>یک تله</translation>
    </message>
    <message>
        <source>Looking the same is not enough. After domino 1, what is left looks the same after a half turn. But domino 2 lies on the cross, so it is its own twin. It has no answer, and it wins.</source>
        <translation>هم‌شکل بودن کافی نیست. پس از دومینوی 1، آنچه می‌ماند با نیم‌دور همان شکل را دارد. اما دومینوی 2 روی ضربدر قرار دارد، پس همزاد خودش است. پاسخی ندارد و برنده است.</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>ربع‌دور</translation>
    </message>
    <message>
        <source>A quarter turn also keeps this board as it is, but it is no way to copy. It takes domino 1 to domino 2, yet not 2 back to 1. So answering 1 with 2 breaks the pattern, and here it throws the win away.</source>
        <translation>ربع‌دور هم این صفحه را تغییر نمی‌دهد، اما به کار تقلید نمی‌آید. دومینوی 1 را به دومینوی 2 می‌برد، ولی 2 را به 1 برنمی‌گرداند. پس پاسخ دادن به 1 با 2 الگو را به هم می‌زند، و اینجا برد را از دست می‌دهد.</translation>
    </message>
    <message>
        <source>Take turns to lay a domino on two free squares, across or down.</source>
        <translation>به نوبت یک دومینو را افقی یا عمودی روی دو خانهٔ آزاد بگذارید.</translation>
    </message>
    <message>
        <source>Whoever lays the last domino wins.</source>
        <translation>هر کس آخرین دومینو را بگذارد می‌برد.</translation>
    </message>
    <message>
        <source>Click a square, and a second if there is a choice. Or drag across both.</source>
        <translation>روی یک خانه کلیک کنید، و اگر چند راه هست روی خانهٔ دوم. یا از یکی به دیگری بکشید.</translation>
    </message>
</context>
<context>
    <name>CramSolver</name>
    <message>
        <source>A region of the board is too large to work out.</source>
        <translation>یکی از ناحیه‌های صفحه بزرگ‌تر از آن است که حساب شود.</translation>
    </message>
</context>
<context>
    <name>DecisionsCount</name>
    <message>
        <source>A turn is a real decision if some of its moves are better than others. Here that holds for %1 of the %2 turns that can arise, whoever starts.</source>
        <translation>یک نوبت وقتی تصمیم واقعی است که بعضی حرکت‌هایش از بقیه بهتر باشند. اینجا %1 نوبت از %2 نوبتِ ممکن چنین است، هر کس که شروع کند.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>نوبت‌ها</translation>
    </message>
    <message>
        <source>With no move</source>
        <translation>بدون حرکت</translation>
    </message>
    <message>
        <source>With just one move</source>
        <translation>فقط با یک حرکت</translation>
    </message>
    <message>
        <source>With moves that are all as good</source>
        <translation>با حرکت‌هایی به یک اندازه خوب</translation>
    </message>
    <message>
        <source>Real decisions</source>
        <translation>تصمیم‌های واقعی</translation>
    </message>
    <message>
        <source>Moves in the longest game</source>
        <translation>حرکت‌های طولانی‌ترین بازی</translation>
    </message>
    <message>
        <source>This game is too large to go through. Try a smaller position.</source>
        <translation>این بازی بزرگ‌تر از آن است که همه‌اش بررسی شود. وضعیت کوچک‌تری را امتحان کنید.</translation>
    </message>
    <message>
        <source>How often does the choice matter?</source>
        <translation>انتخاب چند بار اهمیت دارد؟</translation>
    </message>
    <message>
        <source>Give a game and a small position, as in nim 3,4,5.</source>
        <translation>یک بازی و یک وضعیت کوچک بدهید، مانند ⁦nim 3,4,5⁩.</translation>
    </message>
</context>
<context>
    <name>DiscoverCard</name>
    <message>
        <source>Marks</source>
        <translation>علامت‌ها</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>بررسی</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>پاک کردن</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>پاک کردن علامت‌ها</translation>
    </message>
    <message>
        <source>Sieve</source>
        <translation>غربال</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>قبلی</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Clear the sieve</source>
        <translation>پاک کردن غربال</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>کشف</translation>
    </message>
</context>
<context>
    <name>Domineering</name>
    <message>
        <source>Domineering</source>
        <translation>دومینوی عمودی و افقی ⁦(Domineering)⁩</translation>
    </message>
    <message>
        <source>One lays dominoes vertically, the other horizontally.</source>
        <translation>یکی دومینوها را عمودی می‌گذارد و دیگری افقی.</translation>
    </message>
    <message>
        <source>Write rows × columns, as in 4x5, or the rows with . for a free square and # for a covered one, as in ...|.#.|...</source>
        <translation>تعداد سطرها و ستون‌ها را بنویسید، مانند ⁦4x5⁩، یا خود سطرها را با ⁦.⁩ برای خانهٔ آزاد و ⁦#⁩ برای خانهٔ پوشیده، مانند ⁦...|.#.|...⁩</translation>
    </message>
    <message>
        <source>Left (vertical)</source>
        <translation>چپ (عمودی)</translation>
    </message>
    <message>
        <source>Right (horizontal)</source>
        <translation>راست (افقی)</translation>
    </message>
    <message>
        <source>That square is covered.</source>
        <translation>آن خانه پوشیده است.</translation>
    </message>
    <message>
        <source>Now click the free square above or below it.</source>
        <translation>حالا روی خانهٔ آزادِ بالا یا پایین آن کلیک کنید.</translation>
    </message>
    <message>
        <source>Now click the free square to its left or right.</source>
        <translation>حالا روی خانهٔ آزادِ سمت چپ یا راست آن کلیک کنید.</translation>
    </message>
    <message>
        <source>Left needs two free squares, one above the other.</source>
        <translation>بازیکن چپ دو خانهٔ آزاد لازم دارد، یکی بالای دیگری.</translation>
    </message>
    <message>
        <source>Right needs two free squares side by side.</source>
        <translation>بازیکن راست دو خانهٔ آزاد کنار هم لازم دارد.</translation>
    </message>
    <message>
        <source>Take turns to lay a domino on two free squares. Left’s dominoes are vertical, and Right’s are horizontal.</source>
        <translation>به نوبت یک دومینو را روی دو خانهٔ آزاد بگذارید. دومینوهای بازیکن چپ عمودی‌اند و دومینوهای بازیکن راست افقی.</translation>
    </message>
    <message>
        <source>Whoever has no room for a domino loses.</source>
        <translation>هر کس جایی برای دومینو نداشته باشد می‌بازد.</translation>
    </message>
    <message>
        <source>Click a square, and a second if there is a choice. Or drag across both.</source>
        <translation>روی یک خانه کلیک کنید، و اگر چند راه هست روی خانهٔ دوم. یا از یکی به دیگری بکشید.</translation>
    </message>
</context>
<context>
    <name>EarlierGamesDialog</name>
    <message>
        <source>Earlier games</source>
        <translation>بازی‌های پیشین</translation>
    </message>
    <message>
        <source>Whatever you played, set up or marked is kept here when something else takes its place.</source>
        <translation>هر چه بازی کرده، چیده یا علامت زده‌اید، وقتی چیز دیگری جایش را بگیرد اینجا نگه داشته می‌شود.</translation>
    </message>
    <message>
        <source>&amp;Forget it</source>
        <translation>فراموش کردن</translation>
    </message>
    <message>
        <source>&amp;Bring it back</source>
        <translation>بازگرداندن</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
</context>
<context>
    <name>EarlyValues</name>
    <message>
        <source>Left wins</source>
        <translation>چپ می‌برد</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>راست می‌برد</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>هر کس شروع کند می‌برد</translation>
    </message>
    <message>
        <source>Whoever starts loses</source>
        <translation>هر کس شروع کند می‌بازد</translation>
    </message>
    <message>
        <source>Give a day, from 0 to 3.</source>
        <translation>یک روز بدهید، از 0 تا 3.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The output could not be written: %1</source>
        <translation>خروجی نوشته نشد: %1</translation>
    </message>
    <message>
        <source>The file %1 could not be written: %2</source>
        <translation>پروندهٔ %1 نوشته نشد: %2</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>یک پروندهٔ معمولی نیست</translation>
    </message>
    <message>
        <source>This needs about %1 MB of memory, which is more than is available. Ask for a smaller range.</source>
        <translation>این کار حدود %1 مگابایت حافظه می‌خواهد که از حافظهٔ موجود بیشتر است. محدودهٔ کوچک‌تری انتخاب کنید.</translation>
    </message>
    <message>
        <source>Memory ran out. Ask for a smaller range.</source>
        <translation>حافظه تمام شد. محدودهٔ کوچک‌تری انتخاب کنید.</translation>
    </message>
    <message>
        <source>Internal error: %1</source>
        <translation>خطای داخلی: %1</translation>
    </message>
    <message>
        <source>Unknown language %1. The languages are: %2.</source>
        <translation>زبان %1 ناشناخته است. زبان‌ها: %2.</translation>
    </message>
</context>
<context>
    <name>ExerciseWords</name>
    <message>
        <source>Imagine folding your board along the diagonal through the corner. What do you notice?</source>
        <translation>تصور کنید صفحه را از روی قطری که از گوشه می‌گذرد تا می‌کنید. چه می‌بینید؟</translation>
    </message>
    <message>
        <source>Cold squares land on cold squares: if (x, y) is cold, so is (y, x).</source>
        <translation>خانه‌های سرد روی خانه‌های سرد می‌افتند: اگر ⁦(x, y)⁩ سرد باشد، ⁦(y, x)⁩ هم سرد است.</translation>
    </message>
    <message>
        <source>The two halves differ: %1 is cold, but its mirror image is not.</source>
        <translation>دو نیمه فرق دارند: %1 سرد است، اما قرینه‌اش نه.</translation>
    </message>
    <message>
        <source>The counts from left to right are %1.</source>
        <translation>تعدادها از چپ به راست: %1.</translation>
    </message>
    <message>
        <source>No column has two, because the upper one could move to the lower one.</source>
        <translation>هیچ ستونی دو تا ندارد، چون در آن صورت می‌شد از بالایی به پایینی رفت.</translation>
    </message>
    <message>
        <source>Count the cold squares in each column. What do you notice? Can you say why?</source>
        <translation>خانه‌های سرد هر ستون را بشمارید. چه می‌بینید؟ می‌توانید بگویید چرا؟</translation>
    </message>
    <message>
        <source>The differences are %1.</source>
        <translation>اختلاف‌ها عبارت‌اند از %1.</translation>
    </message>
    <message>
        <source>In pair n the difference is n.</source>
        <translation>در جفت n اختلاف برابر n است.</translation>
    </message>
    <message>
        <source>Read down the column y − x. What do you notice?</source>
        <translation>ستون ⁦y − x⁩ را از بالا به پایین بخوانید. چه می‌بینید؟</translation>
    </message>
    <message>
        <source>Read down the column y/x. What do you notice? What would you expect far from the corner?</source>
        <translation>ستون ⁦y/x⁩ را از بالا به پایین بخوانید. چه می‌بینید؟ فکر می‌کنید دور از گوشه چه می‌شود؟</translation>
    </message>
    <message>
        <source>The ratios wobble less and less, and come close to the golden ratio, 1.618…</source>
        <translation>نسبت‌ها کمتر و کمتر بالا و پایین می‌روند و به نسبت طلایی نزدیک می‌شوند: ⁦1.618…⁩</translation>
    </message>
    <message>
        <source>No pattern is known for this rule. Accept any observation that fits the table.</source>
        <translation>برای این قاعده الگویی شناخته نشده است. هر مشاهده‌ای را که با جدول بخواند بپذیرید.</translation>
    </message>
    <message>
        <source>Far from the corner the ratios come close to %1 (proved).</source>
        <translation>دور از گوشه، نسبت‌ها به %1 نزدیک می‌شوند (اثبات‌شده).</translation>
    </message>
    <message>
        <source>Far from the corner the ratios seem to gather near %1 (estimated).</source>
        <translation>دور از گوشه، به نظر می‌رسد نسبت‌ها نزدیک %1 جمع می‌شوند (تخمینی).</translation>
    </message>
    <message>
        <source>A 0 means that the column’s cold square lies above the board.</source>
        <translation>عدد 0 یعنی خانهٔ سرد آن ستون بالاتر از صفحه است.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>Blocking Wythoff</source>
        <translation>ویتهوف با سد</translation>
    </message>
    <message>
        <source>Move as a queen, but first your opponent may block any k − 1 of your moves.</source>
        <translation>مانند وزیر حرکت کنید، اما حریف می‌تواند پیش از آن ⁦k − 1⁩ حرکت شما را به دلخواه سد کند.</translation>
    </message>
    <message>
        <source>Counting cold options</source>
        <translation>شمارش گزینه‌های سرد</translation>
    </message>
    <message>
        <source>A square is cold when it has fewer than k = %1 cold options, for then all can be blocked. This one has %2.</source>
        <translation>خانه وقتی سرد است که کمتر از ⁦k = %1⁩ گزینهٔ سرد داشته باشد، چون آنگاه می‌توان همه را سد کرد. این خانه %2 گزینهٔ سرد دارد.</translation>
    </message>
    <message>
        <source>The slides parallel to %1/%2 repeat too slowly: the least common multiple of their lengths may be at most %3.</source>
        <translation>لغزش‌های موازی با ⁦%1/%2⁩ خیلی دیر تکرار می‌شوند: کوچک‌ترین مضرب مشترک طول‌هایشان حداکثر می‌تواند %3 باشد.</translation>
    </message>
    <message>
        <source>Your own rule</source>
        <translation>قاعدهٔ خودتان</translation>
    </message>
    <message>
        <source>Move as a rook, or by any multiple of a slide, or once by a leap; each may be mirrored.</source>
        <translation>مانند رخ حرکت کنید، یا به اندازهٔ هر مضربی از یک لغزش، یا یک بار با یک پرش؛ قرینهٔ هر کدام هم مجاز است.</translation>
    </message>
    <message>
        <source>So %1 is cold.</source>
        <translation>پس %1 سرد است.</translation>
    </message>
    <message>
        <source>So %1 is hot.</source>
        <translation>پس %1 گرم است.</translation>
    </message>
    <message>
        <source>The cold pairs are %1.</source>
        <translation>جفت‌های سرد عبارت‌اند از %1.</translation>
    </message>
    <message>
        <source>These piles differ by %1, which is no multiple of %2.</source>
        <translation>اختلاف این کپه‌ها %1 است که مضرب %2 نیست.</translation>
    </message>
    <message>
        <source>These piles differ by %1, as only the pair with n = %2 does. That pair is %3.</source>
        <translation>اختلاف این کپه‌ها %1 است و تنها جفتِ ⁦n = %2⁩ چنین اختلافی دارد. آن جفت %3 است.</translation>
    </message>
    <message>
        <source>The formula</source>
        <translation>فرمول</translation>
    </message>
    <message>
        <source>The greedy rule</source>
        <translation>قاعدهٔ حریصانه</translation>
    </message>
    <message>
        <source>Pair n starts with the least number not yet used, and adds %1 for its partner. Every number is used once: %2 in pair %3, which is %4.</source>
        <translation>جفت n با کوچک‌ترین عددِ هنوز به‌کارنرفته آغاز می‌شود و همتای آن با افزودن %1 به دست می‌آید. هر عدد یک بار به کار می‌رود: %2 در جفت شمارهٔ %3، یعنی %4.</translation>
    </message>
    <message>
        <source>The sieve</source>
        <translation>غربال</translation>
    </message>
    <message>
        <source>Each row and each column has one cold square: the first from which no earlier cold square can be reached. The pile %1 is paired with %2.</source>
        <translation>هر سطر و هر ستون یک خانهٔ سرد دارد: نخستین خانه‌ای که از آن نتوان به هیچ خانهٔ سرد پیشین رسید. کپهٔ %1 با %2 جفت می‌شود.</translation>
    </message>
    <message>
        <source>Diagonal blocking</source>
        <translation>سد قطری</translation>
    </message>
    <message>
        <source>Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that take equally from both piles.</source>
        <translation>مانند ⁦m⁩-ویتهوف حرکت کنید، اما حریف می‌تواند پیش از آن ⁦p − 1⁩ تا از حرکت‌هایی را که از دو کپه به یک اندازه برمی‌دارند سد کند.</translation>
    </message>
    <message>
        <source>Generalized diagonal (GDWN)</source>
        <translation>قطری تعمیم‌یافته ⁦(GDWN)⁩</translation>
    </message>
    <message>
        <source>Move as a queen, or take any multiple of p from one pile with the same multiple of q from the other.</source>
        <translation>مانند وزیر حرکت کنید، یا مضربی دلخواه از p را از یک کپه و همان مضرب از q را از کپهٔ دیگر بردارید.</translation>
    </message>
    <message>
        <source>p must be less than q, as in gdwn:1,2.</source>
        <translation>‏p باید از q کمتر باشد، مانند ⁦gdwn:1,2⁩.</translation>
    </message>
    <message>
        <source>Imitation Nim</source>
        <translation>نیم تقلیدی</translation>
    </message>
    <message>
        <source>Take from one pile. After t is taken from the smaller pile, taking t to t + m − 1 from the larger imitates, which is allowed only p − 1 times running.</source>
        <translation>از یک کپه بردارید. پس از برداشته شدن t مهره از کپهٔ کوچک‌تر، برداشتن t تا ⁦t + m − 1⁩ مهره از کپهٔ بزرگ‌تر تقلید است و فقط ⁦p − 1⁩ بار پیاپی مجاز است.</translation>
    </message>
    <message>
        <source>Zero stands apart: it pairs only with zero.</source>
        <translation>صفر استثناست: فقط با صفر جفت می‌شود.</translation>
    </message>
    <message>
        <source>The smaller pile ends in an odd number of zeros, so its partner is its digits moved up one place: %1.</source>
        <translation>کپهٔ کوچک‌تر به تعداد فردی صفر ختم می‌شود، پس همتای آن همان رقم‌هاست که یک مرتبه بالاتر رفته‌اند: %1.</translation>
    </message>
    <message>
        <source>The smaller pile uses the 2 but not the 4, so its partner is its digits moved up one place, plus 5: %1.</source>
        <translation>در کپهٔ کوچک‌تر 2 به کار رفته ولی 4 نه، پس همتای آن همان رقم‌هاست که یک مرتبه بالاتر رفته‌اند، به‌علاوهٔ 5: %1.</translation>
    </message>
    <message>
        <source>By its digits the smaller pile starts no pair: it is the partner of a smaller number.</source>
        <translation>رقم‌های کپهٔ کوچک‌تر نشان می‌دهند که آغازگر هیچ جفتی نیست: خودش همتای عددی کوچک‌تر است.</translation>
    </message>
    <message>
        <source>Lucas digits (observed, not proved)</source>
        <translation>رقم‌های لوکا (مشاهده‌شده، بدون اثبات)</translation>
    </message>
    <message>
        <source>Lucas game</source>
        <translation>بازی لوکا</translation>
    </message>
    <message>
        <source>Move as a queen, or take 1 from the smaller pile with 2 from the larger, or take everything when the piles differ by one.</source>
        <translation>مانند وزیر حرکت کنید، یا 1 مهره از کپهٔ کوچک‌تر و 2 مهره از کپهٔ بزرگ‌تر بردارید، یا وقتی اختلاف کپه‌ها یک است همه را بردارید.</translation>
    </message>
    <message>
        <source>Maharaja Nim</source>
        <translation>نیم مهاراجه</translation>
    </message>
    <message>
        <source>Move toward the corner as a queen, or leap as a knight.</source>
        <translation>مانند وزیر به سوی گوشه بروید، یا مانند اسب بپرید.</translation>
    </message>
    <message>
        <source>Modulo Wythoff</source>
        <translation>ویتهوف پیمانه‌ای</translation>
    </message>
    <message>
        <source>Take from both piles in amounts that differ by less than m, or from one pile an amount whose remainder modulo m·p is less than m.</source>
        <translation>از دو کپه مقدارهایی با اختلاف کمتر از m بردارید، یا از یک کپه مقداری که باقی‌مانده‌اش به پیمانهٔ ⁦m·p⁩ کمتر از m باشد.</translation>
    </message>
    <message>
        <source>m-Wythoff</source>
        <translation>‏⁦m⁩-ویتهوف</translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by less than m.</source>
        <translation>از یک کپه بردارید، یا از هر دو مقدارهایی با اختلاف کمتر از m.</translation>
    </message>
    <message>
        <source>Equal piles</source>
        <translation>کپه‌های برابر</translation>
    </message>
    <message>
        <source>A square is cold when its piles are equal: whatever is taken from one, the reply takes from the other.</source>
        <translation>خانه وقتی سرد است که کپه‌هایش برابر باشند: هر چه از یکی برداشته شود، حریف همان را از دیگری برمی‌دارد.</translation>
    </message>
    <message>
        <source>The rule of wide gaps</source>
        <translation>قاعدهٔ فاصله‌های بزرگ</translation>
    </message>
    <message>
        <source>Go up through the numbers used so far until the next is missing or more than %1 away, and add %1: that starts pair n. Its partner is %2·n larger. The last pair to start at or below %3 is pair %4, which is %5.</source>
        <translation>در عددهای تاکنون به‌کاررفته بالا بروید تا جایی که عدد بعدی وجود نداشته باشد یا بیش از %1 فاصله داشته باشد، و %1 را بیفزایید: جفت n با این عدد آغاز می‌شود. همتای آن به اندازهٔ ⁦%2·n⁩ بزرگ‌تر است. آخرین جفتی که با %3 یا کمتر آغاز می‌شود جفت شمارهٔ %4 است، یعنی %5.</translation>
    </message>
    <message>
        <source>NIM(a, b)</source>
        <translation>⁦NIM(a, b)⁩</translation>
    </message>
    <message>
        <source>Take two amounts that differ by less than a, or of which one is less than b.</source>
        <translation>دو مقدار بردارید که اختلافشان کمتر از a باشد، یا یکی از آن‌ها کمتر از b باشد.</translation>
    </message>
    <message>
        <source>Rook blocking</source>
        <translation>سد رخ</translation>
    </message>
    <message>
        <source>Move as in m-Wythoff, but first your opponent may block p − 1 of the moves that take at least m from one pile alone.</source>
        <translation>مانند ⁦m⁩-ویتهوف حرکت کنید، اما حریف می‌تواند پیش از آن ⁦p − 1⁩ تا از حرکت‌هایی را که فقط از یک کپه دست‌کم m مهره برمی‌دارند سد کند.</translation>
    </message>
    <message>
        <source>l must be less than p, as in shifted:1,2,1.</source>
        <translation>‏l باید از p کمتر باشد، مانند ⁦shifted:1,2,1⁩.</translation>
    </message>
    <message>
        <source>The shift</source>
        <translation>انتقال</translation>
    </message>
    <message>
        <source>Of those pairs and their mirror images, only the ones with %1 count on this board. Here %2.</source>
        <translation>از آن جفت‌ها و قرینه‌هایشان، در این صفحه فقط آن‌هایی به حساب می‌آیند که در %1 صدق کنند. در اینجا %2.</translation>
    </message>
    <message>
        <source>Shifted board</source>
        <translation>صفحهٔ انتقال‌یافته</translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by less than m·p, on a board that lacks a corner m·l wide and m·(p − l) high.</source>
        <translation>از یک کپه بردارید، یا از هر دو مقدارهایی با اختلاف کمتر از ⁦m·p⁩، روی صفحه‌ای که گوشه‌ای به پهنای ⁦m·l⁩ و بلندی ⁦m·(p − l)⁩ از آن حذف شده است.</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>رقم‌های فیبوناچی</translation>
    </message>
    <message>
        <source>A pair is cold when the smaller pile ends in an even number of zeros, and the larger is the same digits with one more zero.</source>
        <translation>جفت وقتی سرد است که کپهٔ کوچک‌تر به تعداد زوجی صفر ختم شود و کپهٔ بزرگ‌تر همان رقم‌ها با یک صفر بیشتر باشد.</translation>
    </message>
    <message>
        <source>Here the number of zeros is %1, which is odd.</source>
        <translation>در اینجا تعداد صفرها %1 است که فرد است.</translation>
    </message>
    <message>
        <source>Here the number of zeros is %1, and one more zero makes %2.</source>
        <translation>در اینجا تعداد صفرها %1 است و با یک صفر بیشتر %2 به دست می‌آید.</translation>
    </message>
    <message>
        <source>Wythoff’s game</source>
        <translation>بازی ویتهوف</translation>
    </message>
    <message>
        <source>The queen moves any distance left, down, or diagonally toward the corner.</source>
        <translation>وزیر هر چند خانه به چپ، به پایین یا قطری به سوی گوشه می‌رود.</translation>
    </message>
    <message>
        <source>Working outward</source>
        <translation>از گوشه به بیرون</translation>
    </message>
    <message>
        <source>Start in the corner, and decide each square after all the squares that it can move to.</source>
        <translation>از گوشه شروع کنید و هر خانه را پس از همهٔ خانه‌هایی که از آن می‌توان به آن‌ها رفت تعیین کنید.</translation>
    </message>
    <message>
        <source>No move from here reaches a cold square, so this one is cold.</source>
        <translation>هیچ حرکتی از اینجا به خانهٔ سرد نمی‌رسد، پس این خانه سرد است.</translation>
    </message>
    <message>
        <source>A move from here reaches a cold square, so this one is hot.</source>
        <translation>حرکتی از اینجا به یک خانهٔ سرد می‌رسد، پس این خانه گرم است.</translation>
    </message>
    <message>
        <source>Your own formula</source>
        <translation>فرمول خودتان</translation>
    </message>
    <message>
        <source>Take i from pile x and j from pile y, wherever a condition that you type holds.</source>
        <translation>از کپهٔ x به تعداد i و از کپهٔ y به تعداد j بردارید، هر جا که شرطی که می‌نویسید برقرار باشد.</translation>
    </message>
    <message>
        <source>The rook’s game</source>
        <translation>بازی رخ</translation>
    </message>
    <message>
        <source>The queen moves like a rook, left or down. It is Nim with two piles.</source>
        <translation>وزیر مانند رخ حرکت می‌کند، به چپ یا پایین. این همان نیم با دو کپه است.</translation>
    </message>
</context>
<context>
    <name>FigureDialog</name>
    <message>
        <source>Export a figure</source>
        <translation>صدور شکل</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>نمودار</translation>
    </message>
    <message>
        <source>Si&amp;ze in pixels</source>
        <translation>اندازه به پیکسل</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>پهنا</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>بلندی</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>محور افقی</translation>
    </message>
    <message>
        <source>Across, from</source>
        <translation>محور افقی، از</translation>
    </message>
    <message>
        <source>Across, to</source>
        <translation>محور افقی، تا</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>محور عمودی</translation>
    </message>
    <message>
        <source>Up, from</source>
        <translation>محور عمودی، از</translation>
    </message>
    <message>
        <source>Up, to</source>
        <translation>محور عمودی، تا</translation>
    </message>
    <message>
        <source>Lo&amp;garithmic axis</source>
        <translation>محور لگاریتمی</translation>
    </message>
    <message>
        <source>Compare &amp;with</source>
        <translation>مقایسه با</translation>
    </message>
    <message>
        <source>Col&amp;ours</source>
        <translation>رنگ‌ها</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>روشن</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>تیره</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>کنتراست بالا</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>سیاه و سفید</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>نمایش</translation>
    </message>
    <message>
        <source>&amp;Beams</source>
        <translation>پرتوها</translation>
    </message>
    <message>
        <source>&amp;Their labels</source>
        <translation>برچسب آن‌ها</translation>
    </message>
    <message>
        <source>&amp;Queen</source>
        <translation>وزیر</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>راهنمای شکل</translation>
    </message>
    <message>
        <source>Ca&amp;ption</source>
        <translation>زیرنویس</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>زیرنویس</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>ذخیره…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
</context>
<context>
    <name>FigureOptions</name>
    <message>
        <source>%1 is no end for this axis: write a number such as 1.5, of at most nine digits.</source>
        <translation>‏%1 نمی‌تواند ابتدا یا انتهای این محور باشد: عددی مانند ⁦1.5⁩ با حداکثر نُه رقم بنویسید.</translation>
    </message>
    <message>
        <source>Grundy value %1</source>
        <translation>مقدار گراندی %1</translation>
    </message>
    <message>
        <source>A range must end above its start, and %1 is not above %2.</source>
        <translation>انتهای محدوده باید از ابتدای آن بزرگ‌تر باشد، و ⁦%1⁩ از ⁦%2⁩ بزرگ‌تر نیست.</translation>
    </message>
    <message>
        <source>slope %1</source>
        <translation>شیب %1</translation>
    </message>
</context>
<context>
    <name>FigureWords</name>
    <message>
        <source>The printer could not be opened.</source>
        <translation>دسترسی به چاپگر ممکن نشد.</translation>
    </message>
    <message>
        <source>The caption is too long for a picture: the limit is %1 characters.</source>
        <translation>زیرنویس برای یک تصویر بیش از حد بلند است: حداکثر %1 نویسه مجاز است.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>چاپگر صفحه‌ها را نپذیرفت.</translation>
    </message>
    <message>
        <source>%1 has an unknown ending: use .png, .svg, .pdf or .tex.</source>
        <translation>پسوند %1 ناشناخته است: از ⁦.png⁩، ⁦.svg⁩، ⁦.pdf⁩ یا ⁦.tex⁩ استفاده کنید.</translation>
    </message>
    <message>
        <source>The figure has more than %1 shapes, which is too many for TeX. Save it as PDF, or choose a smaller range.</source>
        <translation>این شکل بیش از %1 جزء دارد که برای TeX زیاد است. آن را به‌صورت PDF ذخیره کنید، یا محدودهٔ کوچک‌تری انتخاب کنید.</translation>
    </message>
    <message>
        <source>The caption is too long for a picture: the limit is %1 lines.</source>
        <translation>زیرنویس برای یک تصویر بیش از حد بلند است: حداکثر %1 سطر مجاز است.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>The file %1 already exists. Replace it?</source>
        <translation>پروندهٔ %1 از پیش وجود دارد. جایگزین شود؟</translation>
    </message>
</context>
<context>
    <name>FindingsPanel</name>
    <message>
        <source>Question</source>
        <translation>پرسش</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>آنچه شمرده می‌شود</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>شمارش</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>یافته‌ها</translation>
    </message>
</context>
<context>
    <name>FlipRow</name>
    <message>
        <source>%1 is neither H for heads nor T for tails.</source>
        <translation>‏%1 نه H برای شیر است و نه T برای خط.</translation>
    </message>
    <message>
        <source>Give from 1 to %1 coins.</source>
        <translation>از 1 تا %1 سکه بدهید.</translation>
    </message>
    <message>
        <source>%1 has a gap that could mean an empty place, or two boards. Leave it out, or put one between all the signs.</source>
        <translation>‏%1 فاصله‌ای دارد که می‌تواند جای خالی باشد یا مرز دو صفحه. آن را بردارید، یا میان همهٔ نشانه‌ها فاصله بگذارید.</translation>
    </message>
</context>
<context>
    <name>FormulaWords</name>
    <message>
        <source>%1 is unknown. The words are %2.</source>
        <translation>‏⁦%1⁩ ناشناخته است. واژه‌ها: ⁦%2⁩.</translation>
    </message>
    <message>
        <source>A number, a letter such as i, or a condition is expected here.</source>
        <translation>اینجا باید یک عدد، حرفی مانند i، یا یک شرط بیاید.</translation>
    </message>
    <message>
        <source>A sign such as * or &lt;, “and”, “or”, or the end is expected before %1.</source>
        <translation>پیش از ⁦%1⁩ باید علامتی مانند ⁦*⁩ یا ⁦&lt;⁩، واژهٔ «⁦and⁩» یا «⁦or⁩»، یا پایان فرمول بیاید.</translation>
    </message>
    <message>
        <source>An opening bracket is expected here.</source>
        <translation>اینجا باید پرانتز باز بیاید.</translation>
    </message>
    <message>
        <source>A closing bracket is expected here.</source>
        <translation>اینجا باید پرانتز بسته بیاید.</translation>
    </message>
    <message>
        <source>A comma and a second number are expected here.</source>
        <translation>اینجا باید یک ویرگول (⁦,⁩) و عدد دوم بیاید.</translation>
    </message>
    <message>
        <source>%1 is a condition, but a number is expected.</source>
        <translation>‏⁦%1⁩ یک شرط است، اما اینجا باید عدد بیاید.</translation>
    </message>
    <message>
        <source>%1 is a number, but a condition is expected. Compare it with another number.</source>
        <translation>‏⁦%1⁩ یک عدد است، اما اینجا باید شرط بیاید. آن را با عددی دیگر مقایسه کنید.</translation>
    </message>
    <message>
        <source>A number may have at most 18 digits.</source>
        <translation>هر عدد حداکثر می‌تواند 18 رقم داشته باشد.</translation>
    </message>
    <message>
        <source>Brackets and signs may lie at most %1 deep.</source>
        <translation>پرانتزها و علامت‌ها حداکثر می‌توانند %1 لایه تودرتو باشند.</translation>
    </message>
    <message>
        <source>The formula divides by zero on the square %1, for the move %2.</source>
        <translation>فرمول در خانهٔ %1، برای حرکت ⁦%2⁩، تقسیم بر صفر دارد.</translation>
    </message>
    <message>
        <source>The formula overflows on the square %1, for the move %2: its numbers may reach 4 × 10^18.</source>
        <translation>فرمول در خانهٔ %1، برای حرکت ⁦%2⁩، عددی بیش از حد بزرگ می‌دهد: عددهای آن حداکثر می‌توانند ⁦4 × 10^18⁩ باشند.</translation>
    </message>
    <message>
        <source>The formula has a negative exponent on the square %1, for the move %2.</source>
        <translation>فرمول در خانهٔ %1، برای حرکت ⁦%2⁩، توان منفی دارد.</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters, besides spaces.</source>
        <translation>هر فرمول حداکثر می‌تواند %1 نویسه داشته باشد، بدون شمردن فاصله‌ها.</translation>
    </message>
    <message>
        <source>Column %1 of the formula: %2</source>
        <translation>نویسهٔ %1 فرمول: %2</translation>
    </message>
    <message>
        <source>%1 allows no move: i and j are what a move takes, and it cannot add counters.</source>
        <translation>‏%1 هیچ حرکتی را مجاز نمی‌کند: ⁦i⁩ و ⁦j⁩ مقداری هستند که حرکت برمی‌دارد، و حرکت نمی‌تواند مهره اضافه کند.</translation>
    </message>
    <message>
        <source>The formula takes the root of a negative number on the square %1, for the move %2.</source>
        <translation>فرمول در خانهٔ %1، برای حرکت %2، از عددی منفی جذر می‌گیرد.</translation>
    </message>
    <message>
        <source>A claim is about squares, not moves: write it with x and y alone.</source>
        <translation>ادعا دربارهٔ خانه‌هاست، نه حرکت‌ها: آن را فقط با x و y بنویسید.</translation>
    </message>
</context>
<context>
    <name>FullValueDialog</name>
    <message>
        <source>Every digit</source>
        <translation>همهٔ رقم‌ها</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>کپی</translation>
    </message>
</context>
<context>
    <name>GameSheetWriter</name>
    <message>
        <source>With one pile, from which sizes does the player to move lose? What is the pattern?</source>
        <translation>با یک کپه، بازیکنی که نوبت اوست در چه اندازه‌هایی می‌بازد؟ الگو چیست؟</translation>
    </message>
    <message>
        <source>With two piles, when does the player to move lose? Can you say why?</source>
        <translation>با دو کپه، بازیکنی که نوبت اوست چه وقت می‌بازد؟ می‌توانید بگویید چرا؟</translation>
    </message>
    <message>
        <source>When the piles are equal: the other player copies each move on the other pile.</source>
        <translation>وقتی کپه‌ها برابرند: بازیکن دیگر هر حرکت را روی کپهٔ دیگر تقلید می‌کند.</translation>
    </message>
    <message>
        <source>Split the piles into groups of 1, 2, 4 and 8, with no size twice in a pile. What do the lost positions share?</source>
        <translation>کپه‌ها را به دسته‌های 1 و 2 و 4 و 8تایی تقسیم کنید، طوری که در یک کپه اندازه‌ای تکرار نشود. وضعیت‌های بازنده چه چیز مشترکی دارند؟</translation>
    </message>
    <message>
        <source>Every size of group comes in pairs. The sum in binary, without carrying, is 0.</source>
        <translation>دسته‌های هر اندازه جفت‌جفت‌اند. حاصل جمع در مبنای دو و بدون رقم نقلی 0 است.</translation>
    </message>
    <message>
        <source>On an empty 4 × 4 board the second player can always win. How?</source>
        <translation>در صفحهٔ خالی ⁦4 × 4⁩ بازیکن دوم همیشه می‌تواند ببرد. چطور؟</translation>
    </message>
    <message>
        <source>By copying: lay the domino that a half turn of the board makes of the last one.</source>
        <translation>با تقلید: دومینو را جایی بگذارید که دومینوی آخر با نیم‌دور چرخاندن صفحه به آنجا می‌رود.</translation>
    </message>
    <message>
        <source>Which kind of room can only the vertical player use? Why is it worth making?</source>
        <translation>از چه جور جایی فقط بازیکن عمودی می‌تواند استفاده کند؟ چرا ساختنش می‌ارزد؟</translation>
    </message>
    <message>
        <source>Two free squares, one above the other, with none free beside them. It is a spare move that the other player cannot spoil.</source>
        <translation>دو خانهٔ آزاد، یکی بالای دیگری، که کنارشان خانهٔ آزادی نیست. این یک حرکت ذخیره است که بازیکن دیگر نمی‌تواند خرابش کند.</translation>
    </message>
    <message>
        <source>1. Find a winning move</source>
        <translation>1. یک حرکت برنده پیدا کنید</translation>
    </message>
    <message>
        <source>You lay the vertical dominoes, and it is your move.</source>
        <translation>دومینوهای عمودی را شما می‌گذارید و نوبت شماست.</translation>
    </message>
    <message>
        <source>It is your move.</source>
        <translation>نوبت شماست.</translation>
    </message>
    <message>
        <source>Mark a move that wins, or write “none”.</source>
        <translation>یک حرکت برنده را علامت بزنید، یا بنویسید «هیچ».</translation>
    </message>
    <message>
        <source>2. What do you notice?</source>
        <translation>2. چه می‌بینید؟</translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation>صفحه‌هایی برای بازی</translation>
    </message>
    <message>
        <source>Mark the moves with a pencil. One player picks the board, and the other chooses who begins.</source>
        <translation>حرکت‌ها را با مداد علامت بزنید. یک بازیکن صفحه را انتخاب می‌کند و دیگری تعیین می‌کند چه کسی شروع کند.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>There are worksheets for these games: %1.</source>
        <translation>برای این بازی‌ها کاربرگ هست: %1.</translation>
    </message>
</context>
<context>
    <name>GdwnMapDialog</name>
    <message>
        <source>Map of GDWN pairs</source>
        <translation>نقشهٔ جفت‌های GDWN</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Each cell is the queen’s game with the extra slide (p, q), computed up to x = 1,000,000. Larsson’s conjecture predicts the same squares as Wythoff, one beam, or a split. Click a cell to open that game.</source>
        <translation>هر سلول بازی وزیر با لغزش اضافی ⁦(p, q)⁩ است که تا ⁦x = 1,000,000⁩ محاسبه شده است. حدس لارسون یکی از این‌ها را پیش‌بینی می‌کند: همان خانه‌های ویتهوف، یک پرتو، یا دوشاخه شدن. برای باز کردن هر بازی روی سلول آن کلیک کنید.</translation>
    </message>
    <message>
        <source>&amp;Largest q</source>
        <translation>بزرگ‌ترین q</translation>
    </message>
    <message>
        <source>&amp;Cells show</source>
        <translation>محتوای سلول‌ها</translation>
    </message>
    <message>
        <source>Slopes</source>
        <translation>شیب‌ها</translation>
    </message>
    <message>
        <source>Colour only: the whole map</source>
        <translation>فقط رنگ: کل نقشه</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>صدور…</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>نتیجه</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>رفتن به</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>رفتن به</translation>
    </message>
    <message>
        <source>A square (x, y)</source>
        <translation>خانهٔ ⁦(x, y)⁩</translation>
    </message>
    <message>
        <source>Cold pair number n</source>
        <translation>جفت سرد شمارهٔ n</translation>
    </message>
    <message>
        <source>&amp;Where</source>
        <translation>مقصد</translation>
    </message>
</context>
<context>
    <name>GraphPanel</name>
    <message>
        <source>Layout of the picture</source>
        <translation>چیدمان تصویر</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>خودکار</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>همهٔ حرکت‌ها</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>راهبرد</translation>
    </message>
    <message>
        <source>Tree of moves</source>
        <translation>درخت حرکت‌ها</translation>
    </message>
</context>
<context>
    <name>GraphPicture</name>
    <message>
        <source>%1 more hot</source>
        <translation>%1 گرم دیگر</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 تای دیگر</translation>
    </message>
    <message>
        <source>… %1 to go</source>
        <translation>… %1 حرکت مانده</translation>
    </message>
    <message>
        <source>… and so on</source>
        <translation>… و الی آخر</translation>
    </message>
    <message>
        <source>Moves left under best play: %1.</source>
        <translation>حرکت‌های باقی‌مانده با بهترین بازی: %1.</translation>
    </message>
    <message>
        <source>Real decisions, where some move wins and some loses: %1 of the graph’s %2 turns.</source>
        <translation>تصمیم‌های واقعی، که در آن‌ها حرکتی می‌برد و حرکتی می‌بازد: %1 از %2 نوبتِ گراف.</translation>
    </message>
    <message>
        <source>The graph is too large to count its real decisions.</source>
        <translation>گراف بزرگ‌تر از آن است که بتوان تصمیم‌های واقعی‌اش را شمرد.</translation>
    </message>
    <message>
        <source>The graph is too large to count the moves left or its real decisions.</source>
        <translation>گراف بزرگ‌تر از آن است که بتوان حرکت‌های باقی‌مانده یا تصمیم‌های واقعی‌اش را شمرد.</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>گراف حرکت‌ها</translation>
    </message>
</context>
<context>
    <name>Grid</name>
    <message>
        <source>The board has no squares.</source>
        <translation>صفحه هیچ خانه‌ای ندارد.</translation>
    </message>
    <message>
        <source>Row %1 holds %2, which is no kind of square here.</source>
        <translation>در سطر %1 نویسهٔ %2 آمده است، که اینجا نشانهٔ هیچ خانه‌ای نیست.</translation>
    </message>
    <message>
        <source>Row %1 is not as long as row 1.</source>
        <translation>سطر %1 با سطر 1 هم‌طول نیست.</translation>
    </message>
    <message>
        <source>That size has no usual start, so it does not say where the pieces stand.</source>
        <translation>این اندازه چیدمان آغازین رایجی ندارد، پس جای مهره‌ها را مشخص نمی‌کند.</translation>
    </message>
    <message>
        <source>Row %1 does not begin below the row above it. Write a sign for every square.</source>
        <translation>سطر %1 درست زیر سطر بالایی شروع نمی‌شود. برای هر خانه یک نشانه بنویسید.</translation>
    </message>
    <message>
        <source>Row %1 is empty. Write one board, with a sign for every square.</source>
        <translation>سطر %1 خالی است. فقط یک صفحه بنویسید، با یک نشانه برای هر خانه.</translation>
    </message>
    <message>
        <source>The gap in %1 could mean an empty square. Leave it out, or write a dot.</source>
        <translation>فاصلهٔ درون %1 می‌تواند به معنی خانهٔ خالی باشد. آن را بردارید، یا یک نقطه بنویسید.</translation>
    </message>
    <message>
        <source>A board has at most %1 squares.</source>
        <translation>هر صفحه حداکثر %1 خانه دارد.</translation>
    </message>
    <message>
        <source>A board is missing before or after a +.</source>
        <translation>پیش یا پس از یک ⁦+⁩ صفحه‌ای نیامده است.</translation>
    </message>
    <message>
        <source>Laid side by side, these boards need more than %1 squares.</source>
        <translation>این صفحه‌ها در کنار هم بیش از %1 خانه لازم دارند.</translation>
    </message>
</context>
<context>
    <name>GrundyPanel</name>
    <message>
        <source>Show on the board</source>
        <translation>نمایش روی صفحه</translation>
    </message>
    <message>
        <source>Light up the value</source>
        <translation>برجسته کردن مقدار</translation>
    </message>
    <message>
        <source>Value to light up</source>
        <translation>مقداری که برجسته می‌شود</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>سطر</translation>
    </message>
</context>
<context>
    <name>HandoutDialog</name>
    <message>
        <source>Page for pupils</source>
        <translation>صفحه برای دانش‌آموزان</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>چه چیزی:</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>گام‌ها</translation>
    </message>
    <message>
        <source>Your notes are never in the page, but the answers are. It is for practice, and not for an examination.</source>
        <translation>یادداشت‌های شما هرگز در صفحه نیست، ولی پاسخ‌ها هست. این صفحه برای تمرین است، نه برای امتحان.</translation>
    </message>
    <message>
        <source>&amp;Try it in the browser</source>
        <translation>آزمودن در مرورگر</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>ذخیره…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
</context>
<context>
    <name>HandoutWords</name>
    <message>
        <source>the pile</source>
        <translation>کپه</translation>
    </message>
    <message>
        <source>pile %1</source>
        <translation>کپهٔ %1</translation>
    </message>
    <message>
        <source>Type how many to take.</source>
        <translation>بنویسید چند تا برمی‌دارید.</translation>
    </message>
</context>
<context>
    <name>HeapGame</name>
    <message>
        <source>Take at least one counter.</source>
        <translation>دست‌کم یک مهره بردارید.</translation>
    </message>
    <message>
        <source>Pile %1 holds only %2.</source>
        <translation>کپهٔ %1 فقط %2 مهره دارد.</translation>
    </message>
</context>
<context>
    <name>Heaps</name>
    <message>
        <source>Number %1 of the list is missing.</source>
        <translation>عدد شمارهٔ %1 در فهرست جا افتاده است.</translation>
    </message>
    <message>
        <source>%1 seems to have thousands separators: write the digits without them.</source>
        <translation>به نظر می‌رسد %1 جداکنندهٔ هزارگان دارد: رقم‌ها را بدون آن بنویسید.</translation>
    </message>
    <message>
        <source>Give from %1 to %2 piles.</source>
        <translation>از %1 تا %2 کپه بدهید.</translation>
    </message>
    <message>
        <source>It is not clear whether the %1 on the first line counts the others. Write all the numbers on one line.</source>
        <translation>معلوم نیست که %1 در سطر اول تعداد عددهای دیگر است یا نه. همهٔ عددها را در یک سطر بنویسید.</translation>
    </message>
    <message>
        <source>It is not clear whether %1 is one number or two. Use one kind of separator, and no thousands separators or fractions.</source>
        <translation>معلوم نیست %1 یک عدد است یا دو عدد. فقط یک نوع جداکننده به کار ببرید، و جداکنندهٔ هزارگان یا کسر ننویسید.</translation>
    </message>
    <message>
        <source>The piles may have %1 digits in all.</source>
        <translation>کپه‌ها روی هم می‌توانند %1 رقم داشته باشند.</translation>
    </message>
</context>
<context>
    <name>HeapsPicture</name>
    <message>
        <source>pile %1</source>
        <translation>کپهٔ %1</translation>
    </message>
</context>
<context>
    <name>HelpWords</name>
    <message>
        <source>Stop presenting, drawing or selecting</source>
        <translation>پایان ارائه، رسم یا انتخاب</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>کلیدها و ماوس</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>همه‌جا</translation>
    </message>
    <message>
        <source>About Wythoff</source>
        <translation>دربارهٔ ویتهوف</translation>
    </message>
    <message>
        <source>Play, explore and teach Wythoff’s game and its variants.</source>
        <translation>بازی، کاوش و آموزش بازی ویتهوف و گونه‌های آن.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty. Built with Qt %1 and GMP %2.</source>
        <translation>نرم‌افزار آزاد تحت مجوز عمومی همگانی گنو ⁦(GNU GPL)⁩، نسخهٔ 3، بدون هیچ ضمانتی. ساخته‌شده با ⁦Qt %1⁩ و ⁦GMP %2⁩.</translation>
    </message>
    <message>
        <source>The Spanish, Chinese and Persian texts are model-translated.</source>
        <translation>متن‌های اسپانیایی، چینی و فارسی را مدل هوش مصنوعی ترجمه کرده است.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>راهنما</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>روش بازی</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>روش بازی</translation>
    </message>
    <message>
        <source>&amp;Keys and mouse</source>
        <translation>کلیدها و ماوس</translation>
    </message>
    <message>
        <source>&amp;About Wythoff</source>
        <translation>دربارهٔ ویتهوف</translation>
    </message>
</context>
<context>
    <name>InfinitesimalsWords</name>
    <message>
        <source>%1 is no infinitesimal: play in it does not always end at 0.</source>
        <translation>‏⁦%1⁩ بی‌نهایت‌کوچک نیست: بازی در آن همیشه به 0 ختم نمی‌شود.</translation>
    </message>
    <message>
        <source>An infinitesimal is smaller than any positive fraction, and each is added to every value born by day 3. It never changes the number at which play ends, but where that is 0 it can change who wins.</source>
        <translation>بی‌نهایت‌کوچک از هر کسر مثبتی کوچک‌تر است، و اینجا هر کدام با تک‌تک مقدارهای زاده‌شده تا روز 3 جمع می‌شود. این کار هرگز عددی را که بازی به آن ختم می‌شود تغییر نمی‌دهد، اما اگر آن عدد 0 باشد می‌تواند برنده را عوض کند.</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>جمع‌ها</translation>
    </message>
    <message>
        <source>Play ends at another number</source>
        <translation>بازی به عدد دیگری ختم می‌شود</translation>
    </message>
    <message>
        <source>The temperature changes</source>
        <translation>دما تغییر می‌کند</translation>
    </message>
    <message>
        <source>Who wins changes</source>
        <translation>برنده عوض می‌شود</translation>
    </message>
    <message>
        <source>… by adding %1</source>
        <translation>… با افزودن %1</translation>
    </message>
    <message>
        <source>Values whose play can end at 0</source>
        <translation>مقدارهایی که بازی‌شان می‌تواند به 0 ختم شود</translation>
    </message>
    <message>
        <source>Values whose winner changes</source>
        <translation>مقدارهایی که برنده‌شان عوض می‌شود</translation>
    </message>
    <message>
        <source>What can a tiny game change?</source>
        <translation>یک بازی بسیار کوچک چه چیزی را می‌تواند تغییر دهد؟</translation>
    </message>
    <message>
        <source>Give up to 20 infinitesimals, with spaces only between them.</source>
        <translation>حداکثر 20 بی‌نهایت‌کوچک بدهید و فقط بین آن‌ها فاصله بگذارید.</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>The file is larger than 16 MB, the limit for a game or a lesson.</source>
        <translation>پرونده از 16 مگابایت، حد مجاز برای بازی یا درس، بزرگ‌تر است.</translation>
    </message>
    <message>
        <source>The file is damaged, or is not JSON: %1 in line %2.</source>
        <translation>پرونده آسیب دیده است یا JSON نیست: %1 در خط %2.</translation>
    </message>
    <message>
        <source>The file is JSON, but no saved game or lesson.</source>
        <translation>پرونده JSON است، اما بازی یا درس ذخیره‌شده نیست.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>در %1: %2</translation>
    </message>
    <message>
        <source>this must be %1.</source>
        <translation>این باید %1 باشد.</translation>
    </message>
    <message>
        <source>this is missing, and must be %1.</source>
        <translation>این مورد وجود ندارد و باید %1 باشد.</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>یک شیء</translation>
    </message>
    <message>
        <source>text</source>
        <translation>متن</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>عددی از %1 تا %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>یک عدد صحیح</translation>
    </message>
    <message>
        <source>a list no longer than %1</source>
        <translation>فهرستی با حداکثر %1 عضو</translation>
    </message>
    <message>
        <source>Line %1 has a letter in an older encoding, such as Windows-1252: save the file as UTF-8.</source>
        <translation>سطر %1 حرفی با کدگذاری قدیمی، مانند ⁦Windows-1252⁩، دارد: پرونده را با ⁦UTF-8⁩ ذخیره کنید.</translation>
    </message>
    <message>
        <source>The file comes from a newer Wythoff: its format is version %1, and this program reads up to version %2.</source>
        <translation>این پرونده از ویتهوفِ جدیدتری است: قالب آن نسخهٔ %1 است و این برنامه تا نسخهٔ %2 را می‌خواند.</translation>
    </message>
    <message>
        <source>A name holds at most %1 characters.</source>
        <translation>هر نام حداکثر %1 نویسه دارد.</translation>
    </message>
    <message>
        <source>move %1 is illegal. %2</source>
        <translation>حرکت %1 مجاز نیست. %2</translation>
    </message>
    <message>
        <source>x and y may be at most %1.</source>
        <translation>‏x و y حداکثر می‌توانند %1 باشند.</translation>
    </message>
    <message>
        <source>&quot;to&quot; must lie above and to the right of &quot;from&quot;.</source>
        <translation>‏⁦&quot;to&quot;⁩ باید بالا و سمت راستِ ⁦&quot;from&quot;⁩ باشد.</translation>
    </message>
    <message>
        <source>a square, such as [&quot;3&quot;, &quot;5&quot;]</source>
        <translation>یک خانه مانند ⁦[&quot;3&quot;, &quot;5&quot;]⁩</translation>
    </message>
    <message>
        <source>The file could not be opened again. %1</source>
        <translation>این پرونده دوباره باز نمی‌شد. %1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Give from 2 to %1 answers to choose from.</source>
        <translation>از 2 تا %1 گزینه برای انتخاب بدهید.</translation>
    </message>
    <message>
        <source>The right answer must be one of the choices.</source>
        <translation>پاسخ درست باید یکی از گزینه‌ها باشد.</translation>
    </message>
    <message>
        <source>An answer to choose holds at most %1 characters.</source>
        <translation>هر گزینه حداکثر %1 نویسه جا دارد.</translation>
    </message>
    <message>
        <source>Write a fraction as a decimal, such as 0.5.</source>
        <translation>کسر را به صورت اعشاری بنویسید، مانند 0.5.</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Edit the lesson</source>
        <translation>ویرایش درس</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>عنوان</translation>
    </message>
    <message>
        <source>Add this view as a step</source>
        <translation>افزودن این نما به گام‌ها</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>گام‌ها</translation>
    </message>
    <message>
        <source>Use this view</source>
        <translation>ثبت این نما</translation>
    </message>
    <message>
        <source>Replaces the step’s scene with what the window shows now.</source>
        <translation>آنچه اکنون در پنجره دیده می‌شود جایگزین صحنهٔ این گام می‌شود.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>تکلیف</translation>
    </message>
    <message>
        <source>None</source>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>Make a winning move</source>
        <translation>یک حرکت برنده انجام دهید</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>بازی را ببرید</translation>
    </message>
    <message>
        <source>Mark the cold squares in view</source>
        <translation>خانه‌های سرد این نما را علامت بزنید</translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation>شیب را حدس بزنید</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>ذخیره</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>گام</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>زیرنویس</translation>
    </message>
    <message>
        <source>What the class reads</source>
        <translation>آنچه کلاس می‌خواند</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>یک عدد بنویسید</translation>
    </message>
    <message>
        <source>Choose an answer</source>
        <translation>یک پاسخ انتخاب کنید</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>عدد</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>گزینه‌ها</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>در هر خط یکی</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>گزینهٔ درست</translation>
    </message>
    <message>
        <source>Hide the answers in this step</source>
        <translation>نهفتن پاسخ‌ها در این گام</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>معلم</translation>
    </message>
    <message>
        <source>Expected answer, shown by Page Down</source>
        <translation>پاسخ مورد انتظار، که با ⁦Page Down⁩ نمایش داده می‌شود</translation>
    </message>
    <message>
        <source>Notes, for you alone</source>
        <translation>یادداشت‌ها، فقط برای شما</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>جمع‌بندی</translation>
    </message>
    <message>
        <source>Shown after the last step</source>
        <translation>پس از گام آخر نمایش داده می‌شود</translation>
    </message>
    <message>
        <source>Put the removed step back</source>
        <translation>بازگرداندن گام حذف‌شده</translation>
    </message>
    <message>
        <source>First set up any game as the class is to see it.</source>
        <translation>نخست هر بازی را همان‌طور که کلاس باید ببیند بچینید.</translation>
    </message>
    <message>
        <source>The board differs from this step, and is not part of the lesson. Use this view, add it as a step, or go back to the step.</source>
        <translation>صفحه با این گام فرق دارد و بخشی از درس نیست. از این نما استفاده کنید، آن را به‌عنوان گام بیفزایید یا به گام بازگردید.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>The rules and the piles</source>
        <translation>قاعده‌ها و کپه‌ها</translation>
    </message>
    <message>
        <source>Working back from the corner</source>
        <translation>از گوشه به عقب</translation>
    </message>
    <message>
        <source>Look at the table. What does y − x do? Which numbers turn up as x or y, and how often?</source>
        <translation>به جدول نگاه کنید. ⁦y − x⁩ چگونه تغییر می‌کند؟ چه عددهایی به‌عنوان x یا y می‌آیند، و هر کدام چند بار؟</translation>
    </message>
    <message>
        <source>Guess the slope</source>
        <translation>شیب را حدس بزنید</translation>
    </message>
    <message>
        <source>Here are the first cold squares. Do you see a shape?</source>
        <translation>این‌ها نخستین خانه‌های سردند. آیا شکلی در آن‌ها می‌بینید؟</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>رقم‌های فیبوناچی</translation>
    </message>
    <message>
        <source>Grundy values and two queens</source>
        <translation>مقدارهای گراندی و دو وزیر</translation>
    </message>
    <message>
        <source>These queens have the values 2 and 1. Make them equal. Click a queen to pick her up.</source>
        <translation>مقدارهای این دو وزیر 2 و 1 است. آن‌ها را برابر کنید. برای برداشتن هر وزیر روی آن کلیک کنید.</translation>
    </message>
    <message>
        <source>When the beams split</source>
        <translation>وقتی پرتوها دوشاخه می‌شوند</translation>
    </message>
    <message>
        <source>The queen moves left, down or diagonally. Whoever reaches the corner wins.
Her square is also two piles of counters.
Some squares are traps: whoever must move from one will lose.</source>
        <translation>وزیر به چپ، به پایین یا قطری می‌رود. هر کس به گوشه برسد می‌برد.
خانهٔ وزیر دو کپه مهره را هم نشان می‌دهد.
بعضی خانه‌ها تله‌اند: هر کس مجبور باشد از آن‌ها حرکت کند می‌بازد.</translation>
    </message>
    <message>
        <source>Two players take turns to move one queen. She goes any distance left, down, or diagonally toward the corner.</source>
        <translation>دو بازیکن به نوبت یک وزیر را حرکت می‌دهند: هر چند خانه به چپ، به پایین یا قطری به سوی گوشه.</translation>
    </message>
    <message>
        <source>Ask for one move that is allowed and one that is not. Click both: the board says why a move is refused.</source>
        <translation>یک حرکت مجاز و یک حرکت غیرمجاز بخواهید. روی هر دو کلیک کنید: صفحه می‌گوید چرا حرکتی را نمی‌پذیرد.</translation>
    </message>
    <message>
        <source>Whoever moves the queen onto the star wins. It is your move: win now!</source>
        <translation>هر کس وزیر را به ستاره برساند می‌برد. نوبت شماست: همین حالا ببرید!</translation>
    </message>
    <message>
        <source>Let a pupil name the square, x first and then y.</source>
        <translation>از یک دانش‌آموز بخواهید خانه را نام ببرد: اول x و بعد y.</translation>
    </message>
    <message>
        <source>Play a game: one half of the class against the other. Which squares would you hate to move from?</source>
        <translation>یک دور بازی کنید: نیمی از کلاس در برابر نیم دیگر. دوست ندارید از کدام خانه‌ها حرکت کنید؟</translation>
    </message>
    <message>
        <source>Try (1, 2) and (2, 1): every move from there hands over the win.</source>
        <translation>‏⁦(1, 2)⁩ و ⁦(2, 1)⁩ را امتحان کنید: هر حرکتی از آنجا برد را به حریف می‌دهد.</translation>
    </message>
    <message>
        <source>After one game on the screen, pairs play on the printed boards with a coin. Collect the squares that they fear.</source>
        <translation>پس از یک بازی روی نمایشگر، دانش‌آموزان دوبه‌دو با سکه روی صفحه‌های چاپی بازی می‌کنند. خانه‌هایی را که از آن‌ها می‌ترسند یادداشت کنید.</translation>
    </message>
    <message>
        <source>Here is another game. Take any number from one pile, or the same number from both. Whoever takes the last counter wins.</source>
        <translation>یک بازی دیگر: از یک کپه هر تعداد که می‌خواهید بردارید، یا از هر دو به یک تعداد. هر کس آخرین مهره را بردارد می‌برد.</translation>
    </message>
    <message>
        <source>Play it once, and do not mention the queen.</source>
        <translation>یک بار بازی کنید و حرفی از وزیر نزنید.</translation>
    </message>
    <message>
        <source>Make a few moves, and watch both pictures. What do you notice?</source>
        <translation>چند حرکت انجام دهید و به هر دو تصویر نگاه کنید. چه می‌بینید؟</translation>
    </message>
    <message>
        <source>The two games are one! The queen’s square (x, y) counts the two piles.</source>
        <translation>این دو بازی یکی‌اند! خانهٔ وزیر، ⁦(x, y)⁩، تعداد مهره‌های دو کپه را نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Move on the board and with the counters in turn.</source>
        <translation>یک بار روی صفحه حرکت کنید و یک بار با مهره‌ها.</translation>
    </message>
    <message>
        <source>Which move of the queen takes counters from both piles?</source>
        <translation>کدام حرکت وزیر از هر دو کپه مهره برمی‌دارد؟</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>چپ</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>پایین</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>قطری</translation>
    </message>
    <message>
        <source>The diagonal one. Left takes from pile x, and down takes from pile y.</source>
        <translation>حرکت قطری. حرکت به چپ از کپهٔ x برمی‌دارد و حرکت به پایین از کپهٔ y.</translation>
    </message>
    <message>
        <source>Now play the computer. You can win from here, but one slip is enough to lose.</source>
        <translation>حالا با رایانه بازی کنید. از اینجا می‌توانید ببرید، اما یک اشتباه برای باختن کافی است.</translation>
    </message>
    <message>
        <source>After a slip the computer shows how it wins. Let the class vote on each move.</source>
        <translation>پس از هر اشتباه، رایانه نشان می‌دهد چطور می‌برد. برای هر حرکت از کلاس رأی بگیرید.</translation>
    </message>
    <message>
        <source>From a cold square, every move leads to a hot one.
From a hot square, some move leads to a cold one.
To win, always move to a cold square.</source>
        <translation>از خانهٔ سرد، هر حرکتی به خانه‌ای گرم می‌رسد.
از خانهٔ گرم، دست‌کم یک حرکت به خانه‌ای سرد می‌رسد.
برای بردن، همیشه به خانه‌ای سرد بروید.</translation>
    </message>
    <message>
        <source>Call a square cold if the player who must move from it loses. The corner is cold: your opponent has just won.</source>
        <translation>خانه‌ای را سرد می‌نامیم که هر کس باید از آن حرکت کند ببازد. گوشه سرد است: حریفتان همین حالا برده است.</translation>
    </message>
    <message>
        <source>“Loses” means: against an opponent who makes no mistake.</source>
        <translation>«باختن» یعنی در برابر حریفی که هیچ اشتباهی نمی‌کند.</translation>
    </message>
    <message>
        <source>From every square with a cross you can reach the corner, and win. Call these squares hot.</source>
        <translation>از هر خانهٔ ضربدردار می‌توانید به گوشه برسید و ببرید. این خانه‌ها را گرم می‌نامیم.</translation>
    </message>
    <message>
        <source>Pupils cross these out on their worksheets too.</source>
        <translation>دانش‌آموزان هم این خانه‌ها را در کاربرگشان خط می‌زنند.</translation>
    </message>
    <message>
        <source>Imagine that you must move from (1, 2). Follow each arrow. Is (1, 2) cold or hot?</source>
        <translation>تصور کنید باید از ⁦(1, 2)⁩ حرکت کنید. هر پیکان را دنبال کنید. ⁦(1, 2)⁩ سرد است یا گرم؟</translation>
    </message>
    <message>
        <source>Cold</source>
        <translation>سرد</translation>
    </message>
    <message>
        <source>Hot</source>
        <translation>گرم</translation>
    </message>
    <message>
        <source>Cold: all four moves land on a hot square. For the same reason, (2, 1) is cold.</source>
        <translation>سرد: هر چهار حرکت به خانه‌ای گرم می‌رسند. به همین دلیل ⁦(2, 1)⁩ هم سرد است.</translation>
    </message>
    <message>
        <source>This is the key idea. A square is cold when every move from it leads to a hot square.</source>
        <translation>نکتهٔ اصلی همین است. خانه وقتی سرد است که هر حرکتی از آن به خانه‌ای گرم برسد.</translation>
    </message>
    <message>
        <source>A square is hot if it has a move to a cold one. Click the other cold squares, then Check.</source>
        <translation>خانه‌ای که حرکتی به خانهٔ سرد داشته باشد گرم است. روی بقیهٔ خانه‌های سرد کلیک کنید و «بررسی» را بزنید.</translation>
    </message>
    <message>
        <source>(3, 5) and (5, 3), then (4, 7) and (7, 4).</source>
        <translation>‏⁦(3, 5)⁩ و ⁦(5, 3)⁩، سپس ⁦(4, 7)⁩ و ⁦(7, 4)⁩.</translation>
    </message>
    <message>
        <source>One click marks a square cold, and a second marks it hot. Pairs work on paper first.</source>
        <translation>یک کلیک به خانه علامت سرد می‌زند و کلیک دوم علامت گرم. گروه‌های دونفره اول روی کاغذ کار می‌کنند.</translation>
    </message>
    <message>
        <source>This is a sieve. Strike out every square that can move to a cold one. The next free squares must be cold.</source>
        <translation>این یک غربال است. هر خانه‌ای را که حرکتی به خانهٔ سرد دارد خط بزنید. خانه‌های آزاد بعدی حتماً سردند.</translation>
    </message>
    <message>
        <source>Each Page Down is one step of the sieve. Before each, ask where the next cold squares will be.</source>
        <translation>هر ⁦Page Down⁩ یک گام غربال است. پیش از هر گام بپرسید خانه‌های سرد بعدی کجا خواهند بود.</translation>
    </message>
    <message>
        <source>y − x counts up: 0, 1, 2, 3, … Each number from 1 on turns up just once.</source>
        <translation>‏⁦y − x⁩ یکی‌یکی بالا می‌رود: ⁦0, 1, 2, 3, …⁩ هر عدد از 1 به بعد درست یک بار می‌آید.</translation>
    </message>
    <message>
        <source>Some numbers, such as 11 and 12, are still to come. Ask where they will go.</source>
        <translation>بعضی عددها، مانند 11 و 12، هنوز نیامده‌اند. بپرسید جایشان کجا خواهد بود.</translation>
    </message>
    <message>
        <source>The next pair starts with 11, the smallest number not used yet. What is its y?</source>
        <translation>جفت بعدی با 11 آغاز می‌شود، کوچک‌ترین عددی که هنوز به کار نرفته است. y آن چند است؟</translation>
    </message>
    <message>
        <source>18, because y − x must be 7 this time.</source>
        <translation>18، چون این بار ⁦y − x⁩ باید 7 باشد.</translation>
    </message>
    <message>
        <source>To win, move to a cold square. The table’s pairs work either way round. Make a winning move!</source>
        <translation>برای بردن به خانه‌ای سرد بروید. جفت‌های جدول برعکس هم درست‌اند. یک حرکت برنده انجام دهید!</translation>
    </message>
    <message>
        <source>Here x and y differ by 3, and a diagonal move keeps that difference.</source>
        <translation>اینجا اختلاف x و y برابر 3 است و حرکت قطری این اختلاف را نگه می‌دارد.</translation>
    </message>
    <message>
        <source>The cold squares lie along two beams.
The upper beam’s slope is the golden ratio, φ = 1.618…
In pair n, x is n·φ rounded down, and y = x + n.</source>
        <translation>خانه‌های سرد در امتداد دو پرتو قرار دارند.
شیب پرتو بالایی نسبت طلایی است: ⁦φ = 1.618…⁩
در جفت n، مقدار x قسمت صحیح ⁦n·φ⁩ است و ⁦y = x + n⁩.</translation>
    </message>
    <message>
        <source>Now from farther away. How are the cold squares arranged?</source>
        <translation>حالا از دورتر نگاه کنید. خانه‌های سرد چطور قرار گرفته‌اند؟</translation>
    </message>
    <message>
        <source>They keep close to two straight lines through the corner.</source>
        <translation>نزدیک دو خط راست می‌مانند که از گوشه می‌گذرند.</translation>
    </message>
    <message>
        <source>The two lines are mirror images, because swapping the piles changes nothing.</source>
        <translation>دو خط قرینهٔ هم‌اند، چون عوض کردن جای کپه‌ها چیزی را تغییر نمی‌دهد.</translation>
    </message>
    <message>
        <source>Drag the line until it runs along the upper points, then Check.</source>
        <translation>خط را بکشید تا روی نقطه‌های بالایی بیفتد، سپس «بررسی» را بزنید.</translation>
    </message>
    <message>
        <source>Collect guesses for the slope first. The line counts as right within 2%.</source>
        <translation>اول حدس‌ها را دربارهٔ شیب جمع کنید. خط با خطای حداکثر 2 درصد درست به حساب می‌آید.</translation>
    </message>
    <message>
        <source>The slope from the corner to a cold square is y/x. Read down the last column. What happens?</source>
        <translation>شیب از گوشه تا یک خانهٔ سرد ⁦y/x⁩ است. ستون آخر را از بالا به پایین بخوانید. چه می‌شود؟</translation>
    </message>
    <message>
        <source>The numbers wobble, but less and less.</source>
        <translation>عددها بالا و پایین می‌روند، اما هر بار کمتر.</translation>
    </message>
    <message>
        <source>Scroll down the table to see larger pairs.</source>
        <translation>در جدول پایین بروید تا جفت‌های بزرگ‌تر را ببینید.</translation>
    </message>
    <message>
        <source>Here is y/x for the first 40 pairs. Which number does it settle on? Round it to one decimal place.</source>
        <translation>این ⁦y/x⁩ برای 40 جفت نخست است. به چه عددی نزدیک می‌شود؟ آن را تا یک رقم اعشار گرد کنید.</translation>
    </message>
    <message>
        <source>About 1.6, or a little more. Have you met such a number before?</source>
        <translation>حدود ⁦1.6⁩، یا کمی بیشتر. پیش‌تر چنین عددی دیده‌اید؟</translation>
    </message>
    <message>
        <source>It is the golden ratio, a famous number. Its name is φ (say “fie”), and φ = 1.618…</source>
        <translation>این عدد مشهور، نسبت طلایی است. نامش φ است (بخوانید «فی») و ⁦φ = 1.618…⁩</translation>
    </message>
    <message>
        <source>This is the first time that the class meets φ.</source>
        <translation>این نخستین بار است که کلاس با φ آشنا می‌شود.</translation>
    </message>
    <message>
        <source>The two lines are called beams. Their slopes are φ and 1/φ.</source>
        <translation>این دو خط را پرتو می‌نامیم. شیب‌هایشان φ و ⁦1/φ⁩ است.</translation>
    </message>
    <message>
        <source>If time is short, go straight on to the last step. The steps between explain why.</source>
        <translation>اگر وقت کم است، یک‌راست به گام آخر بروید. گام‌های میانی دلیل را توضیح می‌دهند.</translation>
    </message>
    <message>
        <source>We take on trust that there is such an average. Wythoff proved the exact result in 1907.</source>
        <translation>بدون اثبات می‌پذیریم که چنین میانگینی وجود دارد. ویتهوف نتیجهٔ دقیق را در سال 1907 اثبات کرد.</translation>
    </message>
    <message>
        <source>Ask first: what share of all numbers are multiples of 3? And of 5?</source>
        <translation>اول بپرسید: چه کسری از همهٔ عددها مضرب 3 هستند؟ مضرب 5 چطور؟</translation>
    </message>
    <message>
        <source>In pair n, x is n·φ rounded down, and y is n more. The queen’s x and y differ by 5. Work out pair 5, and move there.</source>
        <translation>در جفت n، مقدار x قسمت صحیح ⁦n·φ⁩ است و y از آن n تا بیشتر. اختلاف x و y وزیر 5 است. جفت 5 را حساب کنید و به آنجا بروید.</translation>
    </message>
    <message>
        <source>5·φ = 8.09…, so pair 5 is (8, 13).</source>
        <translation>‏⁦5·φ = 8.09…⁩، پس جفت 5 می‌شود ⁦(8, 13)⁩.</translation>
    </message>
    <message>
        <source>Every number is a sum of Fibonacci numbers.
In these digits, a cold pair’s smaller number ends in an even number of zeros.
The larger number has one 0 more.</source>
        <translation>هر عدد مجموعی از عددهای فیبوناچی است.
در جفت سرد، عدد کوچک‌تر به تعداد زوجی صفر ختم می‌شود.
عدد بزرگ‌تر یک 0 بیشتر دارد.</translation>
    </message>
    <message>
        <source>Look at the cold pairs (1, 2), (3, 5) and (8, 13). Do you know these numbers?</source>
        <translation>به جفت‌های سرد ⁦(1, 2)⁩، ⁦(3, 5)⁩ و ⁦(8, 13)⁩ نگاه کنید. این عددها را می‌شناسید؟</translation>
    </message>
    <message>
        <source>They are the Fibonacci numbers. Each is the sum of the two before it.</source>
        <translation>این‌ها عددهای فیبوناچی‌اند. هر کدام مجموع دو عدد قبلی است.</translation>
    </message>
    <message>
        <source>Use 1, 2, 3, 5, 8, … as place values. Always take the largest that fits. Then 4 is written 101, and 7 is written 1010.</source>
        <translation>ارزش‌های مکانی را ⁦1, 2, 3, 5, 8, …⁩ بگیرید. همیشه بزرگ‌ترینی را که جا می‌شود بردارید. پس 4 را 101 و 7 را 1010 می‌نویسیم.</translation>
    </message>
    <message>
        <source>Compare this with ones, tens and hundreds. Here every digit is 0 or 1.</source>
        <translation>این را با یکان، دهگان و صدگان مقایسه کنید. اینجا هر رقم 0 یا 1 است.</translation>
    </message>
    <message>
        <source>6 = 5 + 1, which is written 1001.</source>
        <translation>‏⁦6 = 5 + 1⁩، که 1001 نوشته می‌شود.</translation>
    </message>
    <message>
        <source>Click some cold squares, and compare the digits of their two numbers. What do you notice?</source>
        <translation>روی چند خانهٔ سرد کلیک کنید و رقم‌های دو عددشان را مقایسه کنید. چه می‌بینید؟</translation>
    </message>
    <message>
        <source>The larger number is the smaller one with one more 0 at the end.</source>
        <translation>عدد بزرگ‌تر همان عدد کوچک‌تر است با یک 0 بیشتر در آخر.</translation>
    </message>
    <message>
        <source>Try squares on both sides of the diagonal. The corner is the one exception.</source>
        <translation>خانه‌های هر دو طرف قطر را امتحان کنید. گوشه تنها استثناست.</translation>
    </message>
    <message>
        <source>One more 0 is not enough: (2, 3) has it, yet it is hot. In a cold pair, how does the smaller number end?</source>
        <translation>یک 0 بیشتر کافی نیست: ⁦(2, 3)⁩ هم آن را دارد، ولی گرم است. در جفت سرد، عدد کوچک‌تر به چه ختم می‌شود؟</translation>
    </message>
    <message>
        <source>It ends in an even number of zeros: none, two, four, …</source>
        <translation>به تعداد زوجی صفر ختم می‌شود: هیچ، دو، چهار، …</translation>
    </message>
    <message>
        <source>Click (1, 2), (3, 5), (4, 7) and (8, 13), and count the zeros at the end.</source>
        <translation>روی ⁦(1, 2)⁩، ⁦(3, 5)⁩، ⁦(4, 7)⁩ و ⁦(8, 13)⁩ کلیک کنید و صفرهای آخر را بشمارید.</translation>
    </message>
    <message>
        <source>9 = 8 + 1 is written 10001. Add a 0 to find its partner, and make a winning move.</source>
        <translation>‏⁦9 = 8 + 1⁩ را 10001 می‌نویسیم. یک 0 به آخرش بیفزایید تا همتایش پیدا شود، و یک حرکت برنده انجام دهید.</translation>
    </message>
    <message>
        <source>100010 is 13 + 2 = 15, so move to (9, 15).</source>
        <translation>100010 یعنی ⁦13 + 2 = 15⁩، پس به ⁦(9, 15)⁩ بروید.</translation>
    </message>
    <message>
        <source>18 = 13 + 5 is written 101000. It ends in three zeros, so it is the larger of its pair. Drop a 0, and win.</source>
        <translation>‏⁦18 = 13 + 5⁩ را 101000 می‌نویسیم. به سه صفر ختم می‌شود، پس عدد بزرگ‌ترِ جفتش است. یک 0 را حذف کنید و برنده شوید.</translation>
    </message>
    <message>
        <source>10100 is 8 + 3 = 11, so move to (18, 11).</source>
        <translation>10100 یعنی ⁦8 + 3 = 11⁩، پس به ⁦(18, 11)⁩ بروید.</translation>
    </message>
    <message>
        <source>Moving to (7, 4) or to (9, 15) wins too.</source>
        <translation>رفتن به ⁦(7, 4)⁩ یا ⁦(9, 15)⁩ هم حرکتی برنده است.</translation>
    </message>
    <message>
        <source>A square’s Grundy value is the smallest value that no move from it reaches.
Cold squares have the value 0.
With two queens, win by making their values equal.</source>
        <translation>مقدار گراندی هر خانه کوچک‌ترین مقداری است که هیچ حرکتی از آن خانه به آن نمی‌رسد.
مقدار خانه‌های سرد 0 است.
با دو وزیر، برای بردن مقدارهایشان را برابر کنید.</translation>
    </message>
    <message>
        <source>The corner gets the value 0. Any other square gets the smallest of 0, 1, 2, … that no move from it can reach. What goes here?</source>
        <translation>مقدار گوشه 0 است. هر خانهٔ دیگر کوچک‌ترین عدد از ⁦0, 1, 2, …⁩ را می‌گیرد که با یک حرکت به آن نمی‌رسد. اینجا چه عددی می‌آید؟</translation>
    </message>
    <message>
        <source>Its moves reach 0 and 1, so it gets 2. This is its Grundy value.</source>
        <translation>حرکت‌هایش به 0 و 1 می‌رسند، پس 2 می‌گیرد. این مقدار گراندی آن است.</translation>
    </message>
    <message>
        <source>The frames mark the squares that one move can reach.</source>
        <translation>قاب‌ها خانه‌هایی را نشان می‌دهند که با یک حرکت می‌توان به آن‌ها رسید.</translation>
    </message>
    <message>
        <source>The framed squares are one move away. Which is the smallest value that is missing among them?</source>
        <translation>خانه‌های قاب‌دار یک حرکت فاصله دارند. کوچک‌ترین مقداری که در میانشان نیست کدام است؟</translation>
    </message>
    <message>
        <source>They have the values 1 and 2. So 0 is missing.</source>
        <translation>مقدارهایشان 1 و 2 است. پس 0 جا افتاده است.</translation>
    </message>
    <message>
        <source>Many will say 3. Remind them to start counting at 0.</source>
        <translation>خیلی‌ها می‌گویند 3. یادآوری کنید که شمردن را از 0 شروع کنند.</translation>
    </message>
    <message>
        <source>One more. What is the Grundy value of (3, 2)?</source>
        <translation>یکی دیگر. مقدار گراندی ⁦(3, 2)⁩ چند است؟</translation>
    </message>
    <message>
        <source>Its moves reach 0, 1, 2, 3 and 4, so it gets 5.</source>
        <translation>حرکت‌هایش به ⁦0, 1, 2, 3, 4⁩ می‌رسند، پس 5 می‌گیرد.</translation>
    </message>
    <message>
        <source>Pupils can now fill in a whole board on paper.</source>
        <translation>حالا دانش‌آموزان می‌توانند یک صفحهٔ کامل را روی کاغذ پر کنند.</translation>
    </message>
    <message>
        <source>Here are many more values. Where are the zeros?</source>
        <translation>اینجا مقدارهای بسیار بیشتری می‌بینید. صفرها کجا هستند؟</translation>
    </message>
    <message>
        <source>On the cold squares, and nowhere else.</source>
        <translation>روی خانه‌های سرد، و نه هیچ جای دیگر.</translation>
    </message>
    <message>
        <source>No move leads from a 0 to a 0, and every other square has a move to a 0.</source>
        <translation>هیچ حرکتی از 0 به 0 نمی‌رسد، و هر خانهٔ دیگر حرکتی به یک 0 دارد.</translation>
    </message>
    <message>
        <source>Now there are two queens, and you move one of them on each turn. Their badges show equal values. Would you like to go first?</source>
        <translation>حالا دو وزیر داریم و در هر نوبت یکی را حرکت می‌دهید. نشان‌هایشان مقدارهای برابر دارند. می‌خواهید اول حرکت کنید؟</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>بله</translation>
    </message>
    <message>
        <source>No</source>
        <translation>نه</translation>
    </message>
    <message>
        <source>No. Any move makes the values differ, and your opponent makes them equal again.</source>
        <translation>نه. هر حرکتی مقدارها را نابرابر می‌کند و حریف دوباره برابرشان می‌کند.</translation>
    </message>
    <message>
        <source>Play it out. A click on a queen picks her up.</source>
        <translation>بازی را تا آخر ادامه دهید. با کلیک روی هر وزیر آن را برمی‌دارید.</translation>
    </message>
    <message>
        <source>This way of adding without carrying is called XOR. A winning move makes this sum 0.</source>
        <translation>این جمعِ بدون رقم نقلی XOR نام دارد. حاصل را 0 کنید.</translation>
    </message>
    <message>
        <source>From far away the values make a landscape. Nobody knows a simple formula for it.</source>
        <translation>از دور، مقدارها منظره‌ای می‌سازند. هیچ‌کس فرمول ساده‌ای برای آن نمی‌شناسد.</translation>
    </message>
    <message>
        <source>One new move can change every part of the pattern.
Some new moves split each beam in two.
Nobody has proved which ones do.</source>
        <translation>یک حرکت تازه می‌تواند همه‌جای الگو را تغییر دهد.
بعضی حرکت‌های تازه هر پرتو را دوشاخه می‌کنند.
هنوز کسی اثبات نکرده است کدام‌ها چنین می‌کنند.</translation>
    </message>
    <message>
        <source>Give the queen one more kind of move. She may also take from both piles, twice as many from one as from the other.</source>
        <translation>یک نوع حرکت دیگر به وزیر بدهید: می‌تواند از هر دو کپه بردارد، از یکی دو برابرِ دیگری.</translation>
    </message>
    <message>
        <source>On the board this is a knight’s move, repeated in a straight line.</source>
        <translation>روی صفحه، این همان حرکت اسب است که در یک خط راست تکرار می‌شود.</translation>
    </message>
    <message>
        <source>Now (1, 2) can reach the corner, so it is hot. Click the new cold squares, then Check.</source>
        <translation>حالا از ⁦(1, 2)⁩ می‌توان به گوشه رسید، پس گرم است. روی خانه‌های سرد تازه کلیک کنید و «بررسی» را بزنید.</translation>
    </message>
    <message>
        <source>The discs are the new cold squares, and the diamonds are the old ones. Do the new ones still follow two lines?</source>
        <translation>دایره‌ها خانه‌های سرد تازه‌اند و لوزی‌ها خانه‌های سرد قبلی. آیا تازه‌ها هم روی دو خط قرار دارند؟</translation>
    </message>
    <message>
        <source>Collect guesses before you zoom out in the next step.</source>
        <translation>پیش از کوچک‌نمایی در گام بعد، حدس‌ها را جمع کنید.</translation>
    </message>
    <message>
        <source>Zoom out: each beam has split in two! That they split is proved. Their slopes are only estimated.</source>
        <translation>از دور ببینید: هر پرتو دوشاخه شده است! دوشاخه شدن اثبات شده، اما شیب‌ها فقط تخمینی‌اند.</translation>
    </message>
    <message>
        <source>Urban Larsson proved the split.</source>
        <translation>اوربان لارسون دوشاخه شدن را اثبات کرد.</translation>
    </message>
    <message>
        <source>The ratios y/x crowd around two values, about 1.478 and 2.248. Only a few early pairs stray far from them.</source>
        <translation>نسبت‌های ⁦y/x⁩ نزدیک دو مقدار جمع می‌شوند: حدود ⁦1.478⁩ و ⁦2.248⁩. فقط چند جفت نخست از آن‌ها دورند.</translation>
    </message>
    <message>
        <source>Not every new move does this. Take 3 from one pile for every 4 from the other, and no cold square changes.</source>
        <translation>هر حرکت تازه‌ای چنین نمی‌کند. به ازای هر 4 مهره از یک کپه، 3 مهره از دیگری بردارید: هیچ خانهٔ سردی تغییر نمی‌کند.</translation>
    </message>
    <message>
        <source>Larsson’s guess: the old cold pairs, like (1, 2), and those with 1 added to both numbers, like (2, 3). Nobody has proved it.</source>
        <translation>حدس لارسون: جفت‌های سرد قبلی، مانند ⁦(1, 2)⁩، و همان جفت‌ها به‌علاوهٔ یک، مانند ⁦(2, 3)⁩. کسی آن را اثبات نکرده است.</translation>
    </message>
    <message>
        <source>Game › Map of GDWN pairs tests this guess on many rules.</source>
        <translation>«بازی › نقشهٔ جفت‌های GDWN» این حدس را روی قاعده‌های بسیاری می‌آزماید.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>چالش‌ها</translation>
    </message>
    <message>
        <source>That was the last challenge.
The lessons explain the pattern behind them all.</source>
        <translation>این آخرین چالش بود.
درس‌ها الگوی پشت همهٔ آن‌ها را توضیح می‌دهند.</translation>
    </message>
    <message>
        <source>One move
The queen goes left, down or diagonally. Move her onto the star.</source>
        <translation>یک حرکت
وزیر به چپ، به پایین یا قطری می‌رود. آن را به ستاره برسانید.</translation>
    </message>
    <message>
        <source>Set a trap
You cannot reach the star yet. Make sure that the computer cannot either, and win.</source>
        <translation>تله بگذارید
هنوز نمی‌توانید به ستاره برسید. کاری کنید که رایانه هم نتواند، و برنده شوید.</translation>
    </message>
    <message>
        <source>Two steps ahead
Beat the computer to the star.</source>
        <translation>دو گام جلوتر
پیش از رایانه به ستاره برسید.</translation>
    </message>
    <message>
        <source>First or second?
You may choose who moves first from here. Which do you want to be?</source>
        <translation>اول یا دوم؟
می‌توانید انتخاب کنید چه کسی از اینجا شروع کند. می‌خواهید اول باشید یا دوم؟</translation>
    </message>
    <message>
        <source>First</source>
        <translation>اول</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>دوم</translation>
    </message>
    <message>
        <source>Second: every first move from (5, 3) loses.</source>
        <translation>دوم: از ⁦(5, 3)⁩ حرکت اول هر چه باشد به باخت می‌رسد.</translation>
    </message>
    <message>
        <source>A bigger trap
Beat the computer to the star.</source>
        <translation>تله‌ای بزرگ‌تر
پیش از رایانه به ستاره برسید.</translation>
    </message>
    <message>
        <source>Counters
Take from one pile, or the same number from both. Take the last counter.</source>
        <translation>مهره‌ها
از یک کپه بردارید، یا از هر دو به یک تعداد. آخرین مهره را شما بردارید.</translation>
    </message>
    <message>
        <source>The chessboard
Beat the computer to the star.</source>
        <translation>صفحهٔ شطرنج
پیش از رایانه به ستاره برسید.</translation>
    </message>
    <message>
        <source>The missing trap
Each column has just one trap: a square that you lose from. In the column x = 6, what is its y?</source>
        <translation>تلهٔ گم‌شده
هر ستون درست یک تله دارد: خانه‌ای که از آن می‌بازید. در ستون 6، مقدار y آن چند است؟</translation>
    </message>
    <message>
        <source>The long game
Beat the computer to the star.</source>
        <translation>بازی طولانی
پیش از رایانه به ستاره برسید.</translation>
    </message>
    <message>
        <source>A little way out
Find a move that wins.</source>
        <translation>کمی دورتر
یک حرکت برنده پیدا کنید.</translation>
    </message>
    <message>
        <source>Far out
Find a move that wins.</source>
        <translation>دور
یک حرکت برنده پیدا کنید.</translation>
    </message>
    <message>
        <source>Very far out
Find a move that wins.</source>
        <translation>خیلی دور
یک حرکت برنده پیدا کنید.</translation>
    </message>
    <message>
        <source>Out of sight
The queen is on (100, 200). One move straight down wins. To which y?</source>
        <translation>بیرون از دید
وزیر در ⁦(100, 200)⁩ است. یک حرکت مستقیم به پایین برنده است. تا کدام y؟</translation>
    </message>
    <message>
        <source>Two queens
Move one queen on each turn; a click picks her up. Whoever makes the last move wins.</source>
        <translation>دو وزیر
در هر نوبت یک وزیر را با کلیک بردارید و حرکت دهید. هر کس آخرین حرکت را انجام دهد می‌برد.</translation>
    </message>
    <message>
        <source>Two queens with numbers
The numbers are Grundy values. Find out how they help, and make the last move.</source>
        <translation>دو وزیر با عدد
این عددها مقدارهای گراندی‌اند. ببینید چه کمکی می‌کنند، و آخرین حرکت را شما انجام دهید.</translation>
    </message>
    <message>
        <source>Last move loses
The rule is turned round: whoever makes the last move loses. Win!</source>
        <translation>حرکت آخر می‌بازد
قاعده وارون شده است: هر کس آخرین حرکت را انجام دهد می‌بازد. برنده شوید!</translation>
    </message>
    <message>
        <source>Last move loses, farther out
The rule is turned round: whoever makes the last move loses. Win!</source>
        <translation>حرکت آخر می‌بازد، کمی دورتر
قاعده وارون شده است: هر کس آخرین حرکت را انجام دهد می‌بازد. برنده شوید!</translation>
    </message>
    <message>
        <source>The maharaja
This queen may also jump like a knight. Beat the computer to the star.</source>
        <translation>مهاراجه
این وزیر می‌تواند مانند اسب هم بپرد. پیش از رایانه به ستاره برسید.</translation>
    </message>
    <message>
        <source>The knight’s road
This queen may also repeat a knight’s jump in a straight line. Beat the computer to the star.</source>
        <translation>راه اسب
این وزیر می‌تواند پرش اسب را هم در خط راست تکرار کند. پیش از رایانه به ستاره برسید.</translation>
    </message>
    <message>
        <source>Why φ? From row to row, x grows by 1 or 2. Call its average step s. Then in pair n, x is about s·n.</source>
        <translation>چرا φ؟ از هر سطر به سطر بعد، x یک یا دو واحد زیاد می‌شود. میانگین این افزایش را s بنامید. پس در جفت n، مقدار x حدود ⁦s·n⁩ است.</translation>
    </message>
    <message>
        <source>In pair n, y is n more than x. If x is about s·n, what is y about?</source>
        <translation>در جفت n، مقدار y به اندازهٔ n از x بیشتر است. اگر x حدود ⁦s·n⁩ باشد، y حدوداً چقدر است؟</translation>
    </message>
    <message>
        <source>s·n + 1</source>
        <translation>⁦s·n + 1⁩</translation>
    </message>
    <message>
        <source>(s + 1)·n</source>
        <translation>⁦(s + 1)·n⁩</translation>
    </message>
    <message>
        <source>2·s·n</source>
        <translation>⁦2·s·n⁩</translation>
    </message>
    <message>
        <source>s·n + n = (s + 1)·n, so the average step of y is s + 1.</source>
        <translation>‏⁦s·n + n = (s + 1)·n⁩، پس میانگین افزایش y برابر ⁦s + 1⁩ است.</translation>
    </message>
    <message>
        <source>Steps of 2 hit 1/2 of all numbers: 2, 4, 6, …
Steps of 3 hit 1/3 of them: 3, 6, 9, …

So the x values make up 1/s of them, and the y values make up 1/(s + 1).</source>
        <translation>با گام‌های 2 به ⁦1/2⁩ همهٔ عددها می‌رسید: ⁦2, 4, 6, …⁩
با گام‌های 3 به ⁦1/3⁩ آن‌ها: ⁦3, 6, 9, …⁩

پس سهم مقدارهای x برابر ⁦1/s⁩ است و سهم مقدارهای y برابر ⁦1/(s + 1)⁩.</translation>
    </message>
    <message>
        <source>Every number from 1 on turns up just once, as an x or as a y. So the two shares make one whole:

1/s + 1/(s + 1) = 1</source>
        <translation>هر عدد درست یک بار می‌آید، یا در x یا در y. پس دو سهم روی هم یک واحد کامل می‌شوند:

⁦1/s + 1/(s + 1) = 1⁩</translation>
    </message>
    <message>
        <source>Multiply both sides by s·(s + 1):

(s + 1) + s = s² + s

Subtract s from both sides:

s + 1 = s²</source>
        <translation>دو طرف را در ⁦s·(s + 1)⁩ ضرب کنید:

⁦(s + 1) + s = s² + s⁩

از دو طرف s را کم کنید:

⁦s + 1 = s²⁩</translation>
    </message>
    <message>
        <source>Let pupils try s = 1.6 and s = 1.62 on a calculator.</source>
        <translation>بگذارید دانش‌آموزان ⁦s = 1.6⁩ و ⁦s = 1.62⁩ را با ماشین‌حساب امتحان کنند.</translation>
    </message>
    <message>
        <source>Just one positive number has s² = s + 1:

s = (1 + √5)/2 = φ

And the slope is y/x = (s + 1)/s = s²/s = φ.</source>
        <translation>فقط برای یک عدد مثبت ⁦s² = s + 1⁩ درست است:

⁦s = (1 + √5)/2 = φ⁩

و شیب برابر است با ⁦y/x = (s + 1)/s = s²/s = φ⁩.</translation>
    </message>
    <message>
        <source>Older pupils can solve s² − s − 1 = 0 with the quadratic formula.</source>
        <translation>دانش‌آموزان بزرگ‌تر می‌توانند ⁦s² − s − 1 = 0⁩ را با فرمول معادلهٔ درجهٔ دوم حل کنند.</translation>
    </message>
    <message>
        <source>This is the only winning move.</source>
        <translation>این تنها حرکت برنده است.</translation>
    </message>
    <message>
        <source>With three queens, write each value as a sum of 4, 2 and 1: that is binary. Move so that each column has an even number of ones.</source>
        <translation>با سه وزیر، هر مقدار را به صورت مجموعی از 4 و 2 و 1 بنویسید (مبنای دو). طوری حرکت کنید که تعداد یک‌های هر ستون زوج شود.</translation>
    </message>
    <message>
        <source>Now take 2 from one pile for every 3 from the other. The ratios split again. Which new moves do that?</source>
        <translation>حالا به ازای هر 3 مهره از یک کپه، 2 مهره از دیگری بردارید. نسبت‌ها باز دو شاخه می‌شوند. کدام حرکت‌های تازه چنین می‌کنند؟</translation>
    </message>
    <message>
        <source>The rook
This queen moves like a rook: only left or down. Beat the computer to the star.</source>
        <translation>رخ
این وزیر مانند رخ حرکت می‌کند: فقط به چپ یا پایین. پیش از رایانه به ستاره برسید.</translation>
    </message>
    <message>
        <source>Who lays the last domino?</source>
        <translation>چه کسی آخرین دومینو را می‌گذارد؟</translation>
    </message>
    <message>
        <source>Take turns to lay a domino on two free squares. Whoever lays the last one wins. Play a game in two teams.</source>
        <translation>به نوبت یک دومینو را روی دو خانهٔ آزاد بگذارید. هر کس آخری را بگذارد می‌برد. در دو گروه یک دور بازی کنید.</translation>
    </message>
    <message>
        <source>Now play the computer, and watch its answers. What is it doing?</source>
        <translation>حالا با رایانه بازی کنید و به پاسخ‌هایش دقت کنید. چه کار می‌کند؟</translation>
    </message>
    <message>
        <source>It copies you. Each of its dominoes is yours after a half turn round the centre: your domino’s twin.</source>
        <translation>از شما تقلید می‌کند. هر دومینوی آن، همان دومینوی شماست پس از نیم‌دور حول مرکز: همزاد دومینوی شما.</translation>
    </message>
    <message>
        <source>This time the computer begins. Can you beat it with its own trick?</source>
        <translation>این بار رایانه شروع می‌کند. می‌توانید با ترفند خودش شکستش دهید؟</translation>
    </message>
    <message>
        <source>Always lay the twin of its last domino. The twin is always free, so you never run out first.</source>
        <translation>همیشه همزاد آخرین دومینوی آن را بگذارید. جای همزاد همیشه آزاد است، پس هیچ‌وقت زودتر بی‌حرکت نمی‌مانید.</translation>
    </message>
    <message>
        <source>This board has far too many games to try them all. Can you still be sure to win?</source>
        <translation>بازی‌های این صفحه آن‌قدر زیادند که نمی‌شود همه را امتحان کرد. باز هم می‌توانید از بردن مطمئن باشید؟</translation>
    </message>
    <message>
        <source>Yes. Copying works on every board with two even sides, and we know why. That is a proof.</source>
        <translation>بله. تقلید در هر صفحه‌ای که هر دو ضلعش زوج باشد جواب می‌دهد، و دلیلش را می‌دانیم. این یک اثبات است.</translation>
    </message>
    <message>
        <source>This board also looks the same after a half turn. But one domino has no twin. Which one?</source>
        <translation>این صفحه هم پس از نیم‌دور همان شکل را دارد. اما یک دومینو همزاد ندارد. کدام؟</translation>
    </message>
    <message>
        <source>The one in the middle is its own twin. Whoever lays it leaves a board on which copying works.</source>
        <translation>دومینوی وسط همزاد خودش است. هر کس آن را بگذارد صفحه‌ای به جا می‌گذارد که تقلید در آن جواب می‌دهد.</translation>
    </message>
    <message>
        <source>One side is even and one is odd. You begin. Win!</source>
        <translation>یک ضلع زوج است و یکی فرد. شما شروع می‌کنید. ببرید!</translation>
    </message>
    <message>
        <source>Lay the middle domino first, and then copy.</source>
        <translation>اول دومینوی وسط را بگذارید و بعد تقلید کنید.</translation>
    </message>
    <message>
        <source>Now both sides are odd. Can the second player just copy?</source>
        <translation>حالا هر دو ضلع فردند. آیا بازیکن دوم می‌تواند فقط تقلید کند؟</translation>
    </message>
    <message>
        <source>No. A domino on the centre square overlaps its twin. For such boards nobody knows a simple rule.</source>
        <translation>نه. دومینویی که روی خانهٔ مرکزی باشد با همزادش روی هم می‌افتد. برای چنین صفحه‌هایی کسی قاعدهٔ ساده‌ای نمی‌شناسد.</translation>
    </message>
    <message>
        <source>To sum up: if every move has a twin that is still free, the second player wins by copying. This is called a pairing strategy.</source>
        <translation>جمع‌بندی: اگر هر حرکت همزادی داشته باشد که هنوز آزاد است، بازیکن دوم با تقلید می‌برد. به این روش راهبرد جفت کردن می‌گویند.</translation>
    </message>
    <message>
        <source>Who wins, and by how much?</source>
        <translation>چه کسی می‌برد، و با چه اختلافی؟</translation>
    </message>
    <message>
        <source>Left lays dominoes vertically, and Right lays them horizontally. Whoever has no room loses. Play a game in two teams.</source>
        <translation>بازیکن چپ دومینوها را عمودی می‌گذارد و بازیکن راست افقی. هر کس جا نداشته باشد می‌بازد. در دو گروه یک دور بازی کنید.</translation>
    </message>
    <message>
        <source>This board has fallen into three regions. Who has room in each, and for how many dominoes?</source>
        <translation>این صفحه به سه ناحیه تقسیم شده است. در هر کدام چه کسی جا دارد، و برای چند دومینو؟</translation>
    </message>
    <message>
        <source>Left has 2 moves, and Right has 1 and 1. We count Left’s as plus and Right’s as minus. These numbers are the regions’ values.</source>
        <translation>بازیکن چپ 2 حرکت دارد و بازیکن راست 1 و 1. حرکت‌های چپ را مثبت و حرکت‌های راست را منفی می‌شماریم. این عددها مقدار ناحیه‌ها هستند.</translation>
    </message>
    <message>
        <source>The values add up to 0. You begin, as Left. Can you win?</source>
        <translation>مجموع مقدارها 0 است. شما در نقش چپ شروع می‌کنید. می‌توانید ببرید؟</translation>
    </message>
    <message>
        <source>No. When the sum is 0, whoever starts runs out first. Above 0 Left wins, and below 0 Right wins, whoever starts.</source>
        <translation>نه. وقتی مجموع 0 است، هر کس شروع کند زودتر بی‌حرکت می‌ماند. بالای 0 چپ می‌برد و زیر 0 راست، و فرقی نمی‌کند چه کسی شروع کند.</translation>
    </message>
    <message>
        <source>Here both have room. Who wins if Left starts? And if Right started? Is the lead a whole move?</source>
        <translation>اینجا هر دو جا دارند. اگر چپ شروع کند چه کسی می‌برد؟ اگر راست شروع می‌کرد چطور؟ آیا برتری به اندازهٔ یک حرکت کامل است؟</translation>
    </message>
    <message>
        <source>Left wins either way, but the lead is only half a move. The next board shows why.</source>
        <translation>در هر دو حالت چپ می‌برد، اما برتری‌اش فقط نصف یک حرکت است. صفحهٔ بعدی نشان می‌دهد چرا.</translation>
    </message>
    <message>
        <source>Two of those regions, and one spare move for Right. Who wins if Left starts? And if Right started?</source>
        <translation>دو تا از آن ناحیه‌ها، و یک حرکت ذخیره برای راست. اگر چپ شروع کند چه کسی می‌برد؟ اگر راست شروع می‌کرد چطور؟</translation>
    </message>
    <message>
        <source>Whoever starts loses, so the sum is 0. Two such regions balance one move: each is worth a half.</source>
        <translation>هر کس شروع کند می‌بازد، پس مجموع 0 است. دو تا از این ناحیه‌ها با یک حرکت برابری می‌کنند: مقدار هر کدام یک‌دوم است.</translation>
    </message>
    <message>
        <source>Who wins this one? Is its value above 0, below 0, or 0?</source>
        <translation>این یکی را چه کسی می‌برد؟ مقدارش بالای 0 است، زیر 0، یا خود 0؟</translation>
    </message>
    <message>
        <source>Whoever starts wins. So the value is not above 0, below 0 or equal to 0. It is no number: it is called star, and written ∗.</source>
        <translation>هر کس شروع کند می‌برد. پس مقدار نه بالای 0 است، نه زیر 0 و نه برابر 0. این مقدار عدد نیست: به آن ستاره می‌گویند و آن را ⁦∗⁩ می‌نویسند.</translation>
    </message>
    <message>
        <source>Here too, whoever starts wins. What does the starter gain besides?</source>
        <translation>اینجا هم هر کس شروع کند می‌برد. شروع‌کننده جز این چه چیزی به دست می‌آورد؟</translation>
    </message>
    <message>
        <source>A spare move. Left can move to 1 and Right to −1. We write {1|−1}, or ±1. Both want to play here first.</source>
        <translation>یک حرکت ذخیره. چپ می‌تواند به 1 برود و راست به ⁦−1⁩. می‌نویسیم ⁦{1|−1}⁩ یا ⁦±1⁩. هر دو می‌خواهند زودتر اینجا بازی کنند.</translation>
    </message>
    <message>
        <source>Now put it together. You begin, as Left. Which region is the most urgent? Win!</source>
        <translation>حالا همه را کنار هم بگذارید. شما در نقش چپ شروع می‌کنید. کدام ناحیه فوری‌تر از همه است؟ برنده شوید!</translation>
    </message>
    <message>
        <source>Take the ±1 first. A number can wait: a move there only uses up your lead.</source>
        <translation>اول ⁦±1⁩ را بگیرید. عدد می‌تواند منتظر بماند: حرکت در آن فقط برتری شما را خرج می‌کند.</translation>
    </message>
    <message>
        <source>To sum up: every region has a value, the values add, and their sum tells who wins. After the lesson, the Why? tab shows them for any board.</source>
        <translation>جمع‌بندی: هر ناحیه مقداری دارد، مقدارها با هم جمع می‌شوند، و مجموعشان می‌گوید چه کسی می‌برد. پس از درس، زبانهٔ «چرا؟» آن‌ها را برای هر صفحه‌ای نشان می‌دهد.</translation>
    </message>
    <message>
        <source>The race to 23</source>
        <translation>مسابقه تا 23</translation>
    </message>
    <message>
        <source>Work back from the end of a game.
A pile is a trap if every move from it lets the other player win.
Leave a trap on every turn, and you win.</source>
        <translation>از پایان بازی به عقب بروید.
کپه‌ای تله است که هر حرکتی از آن بگذارد بازیکن دیگر ببرد.
در هر نوبت یک تله به جا بگذارید تا ببرید.</translation>
    </message>
    <message>
        <source>There are 23 counters. Take 1, 2, 3 or 4. Whoever takes the last one wins. Play in two teams.</source>
        <translation>23 مهره داریم. 1 یا 2 یا 3 یا 4 تا بردارید. هر کس آخری را بردارد می‌برد. در دو گروه بازی کنید.</translation>
    </message>
    <message>
        <source>Let pairs play with counters, or count aloud up to 23: it is the same game. Ask when they first knew who would win.</source>
        <translation>بگذارید دوبه‌دو با مهره بازی کنند، یا با صدای بلند تا 23 بشمارند: همان بازی است. بپرسید اولین بار کی فهمیدند چه کسی می‌برد.</translation>
    </message>
    <message>
        <source>Only 4 are left, and it is your move. Win!</source>
        <translation>فقط 4 تا مانده و نوبت شماست. برنده شوید!</translation>
    </message>
    <message>
        <source>From 1, 2, 3 or 4 the player to move wins at once.</source>
        <translation>با 1 یا 2 یا 3 یا 4 مهره، بازیکنی که نوبت اوست فوراً می‌برد.</translation>
    </message>
    <message>
        <source>Now 5 are left. Would you rather go first or second?</source>
        <translation>حالا 5 تا مانده است. می‌خواهید اول باشید یا دوم؟</translation>
    </message>
    <message>
        <source>Second. Whatever the first player takes, you take the rest. So 5 is a trap.</source>
        <translation>دوم. بازیکن اول هر چه بردارد، شما بقیه را برمی‌دارید. پس 5 تله است.</translation>
    </message>
    <message>
        <source>Have the class try all four first moves.</source>
        <translation>از کلاس بخواهید هر چهار حرکت اول را امتحان کند.</translation>
    </message>
    <message>
        <source>Ask which other piles can reach 5: they are 6, 7 and 9.</source>
        <translation>بپرسید از چه کپه‌های دیگری می‌توان به 5 رسید: ⁦6, 7, 9⁩.</translation>
    </message>
    <message>
        <source>10. From there every move leaves 6, 7, 8 or 9, and each of those can reach 5.</source>
        <translation>10. از آنجا هر حرکتی 6 یا 7 یا 8 یا 9 تا باقی می‌گذارد، و از هر کدام می‌توان به 5 رسید.</translation>
    </message>
    <message>
        <source>Write the numbers from 0 to 23 on the board, and let the class circle the traps.</source>
        <translation>عددهای 0 تا 23 را روی تخته بنویسید و بگذارید کلاس دور تله‌ها خط بکشد.</translation>
    </message>
    <message>
        <source>Now race the computer from 23. You begin.</source>
        <translation>حالا از 23 با رایانه مسابقه بدهید. شما شروع می‌کنید.</translation>
    </message>
    <message>
        <source>Take 3 to leave 20. Then make each pair of moves add up to 5.</source>
        <translation>3 تا بردارید تا 20 تا بماند. بعد کاری کنید که مجموع هر دو حرکت 5 شود.</translation>
    </message>
    <message>
        <source>The computer never slips here. A pupil who wins has found the whole strategy.</source>
        <translation>اینجا رایانه هرگز اشتباه نمی‌کند. دانش‌آموزی که ببرد همهٔ راهبرد را پیدا کرده است.</translation>
    </message>
    <message>
        <source>Nobody needs to play this one out. That is what a strategy is for.</source>
        <translation>لازم نیست کسی این دور را تا آخر بازی کند. راهبرد به همین درد می‌خورد.</translation>
    </message>
    <message>
        <source>A new rule: take 1, 3 or 4, but never 2. The first trap after 0 is 2. Which is the next?</source>
        <translation>قاعدهٔ تازه: 1 یا 3 یا 4 تا بردارید، ولی هرگز 2 تا برندارید. نخستین تله پس از 0 عدد 2 است. بعدی کدام است؟</translation>
    </message>
    <message>
        <source>7. The traps are 0, 2, 7, 9, 14, 16, and so on: the pattern repeats every 7.</source>
        <translation>7. تله‌ها ⁦0, 2, 7, 9, 14, 16, …⁩ هستند: الگو هر 7 تا یک بار تکرار می‌شود.</translation>
    </message>
    <message>
        <source>Work back in the same way. Quick pupils can choose amounts of their own under Game › New game.</source>
        <translation>به همان روش به عقب بروید. دانش‌آموزان سریع‌تر می‌توانند در «بازی › بازی جدید» تعدادهای دلخواهشان را انتخاب کنند.</translation>
    </message>
    <message>
        <source>Nim and binary sums</source>
        <translation>نیم و جمع در مبنای دو</translation>
    </message>
    <message>
        <source>Take as many counters as you like from one pile. Whoever takes the last one wins. Play in two teams.</source>
        <translation>از یک کپه هر تعداد مهره که می‌خواهید بردارید. هر کس آخری را بردارد می‌برد. در دو گروه بازی کنید.</translation>
    </message>
    <message>
        <source>Play two or three games. Ask for positions that the class already knows to be traps.</source>
        <translation>دو سه دور بازی کنید. بپرسید کلاس تا اینجا چه وضعیت‌هایی را تله می‌داند.</translation>
    </message>
    <message>
        <source>Two equal piles. Would you rather go first or second?</source>
        <translation>دو کپهٔ برابر. می‌خواهید اول باشید یا دوم؟</translation>
    </message>
    <message>
        <source>Second. Whatever is taken from one pile, take the same from the other.</source>
        <translation>دوم. هر تعداد از یک کپه برداشته شد، همان تعداد را از کپهٔ دیگر بردارید.</translation>
    </message>
    <message>
        <source>Copying always has a reply, so the copier takes the last counter.</source>
        <translation>کسی که تقلید می‌کند همیشه جوابی دارد، پس آخرین مهره را او برمی‌دارد.</translation>
    </message>
    <message>
        <source>These piles are not equal. Make a winning move.</source>
        <translation>این کپه‌ها برابر نیستند. یک حرکت برنده انجام دهید.</translation>
    </message>
    <message>
        <source>Two piles are now solved: make them equal.</source>
        <translation>بازی با دو کپه حل شد: آن‌ها را برابر کنید.</translation>
    </message>
    <message>
        <source>Three piles: 1, 2 and 3. Would you rather go first or second?</source>
        <translation>سه کپه: ⁦1, 2, 3⁩. می‌خواهید اول باشید یا دوم؟</translation>
    </message>
    <message>
        <source>Second. After any move you can leave two equal piles.</source>
        <translation>دوم. پس از هر حرکتی می‌توانید دو کپهٔ برابر به جا بگذارید.</translation>
    </message>
    <message>
        <source>There are only six first moves. Give one to each group to refute.</source>
        <translation>فقط شش حرکت اول هست. به هر گروه یکی بدهید تا راه شکست دادنش را پیدا کند.</translation>
    </message>
    <message>
        <source>Split a pile into groups of 1, 2, 4 or 8, with no size twice. So 5 is 4 + 1. How many groups does 7 make?</source>
        <translation>یک کپه را به دسته‌های 1 یا 2 یا 4 یا 8تایی تقسیم کنید، بدون تکرار اندازه. مثلاً 5 می‌شود ⁦4 + 1⁩. از 7 چند دسته درست می‌شود؟</translation>
    </message>
    <message>
        <source>Three: 7 is 4 + 2 + 1. In binary it is written 111.</source>
        <translation>سه تا: 7 می‌شود ⁦4 + 2 + 1⁩. در مبنای دو آن را 111 می‌نویسند.</translation>
    </message>
    <message>
        <source>Always take the largest group that fits. Every number splits in just one way.</source>
        <translation>همیشه بزرگ‌ترین دسته‌ای را که جا می‌شود جدا کنید. هر عدد فقط به یک روش تقسیم می‌شود.</translation>
    </message>
    <message>
        <source>Split 1, 2 and 3 into groups. Then do the same for 1, 4 and 5. Both are traps. What do they share?</source>
        <translation>کپه‌های ⁦1, 2, 3⁩ را دسته‌دسته کنید. بعد همین کار را با ⁦1, 4, 5⁩ بکنید. هر دو وضعیت تله‌اند. چه چیز مشترکی دارند؟</translation>
    </message>
    <message>
        <source>Every size of group comes in pairs. Here 1, 4 and 4 + 1 have two 1s and two 4s.</source>
        <translation>دسته‌های هر اندازه جفت‌جفت‌اند. اینجا در ⁦1, 4, 4 + 1⁩ دو تا 1 و دو تا 4 هست.</translation>
    </message>
    <message>
        <source>A move changes one pile, so it must break a pair. From any other position some move restores the pairs.</source>
        <translation>هر حرکت یک کپه را تغییر می‌دهد، پس حتماً جفتی را به هم می‌زند. از هر وضعیت دیگری، حرکتی هست که دوباره همه را جفت می‌کند.</translation>
    </message>
    <message>
        <source>Split 3, 4 and 5. Which group has no partner? Make a winning move.</source>
        <translation>کپه‌های ⁦3, 4, 5⁩ را دسته‌دسته کنید. کدام دسته جفت ندارد؟ یک حرکت برنده انجام دهید.</translation>
    </message>
    <message>
        <source>The 2 has no partner. Take 2 from the pile of 3.</source>
        <translation>دستهٔ 2تایی جفت ندارد. از کپهٔ 3تایی 2 تا بردارید.</translation>
    </message>
    <message>
        <source>Find the largest group without a partner, and take from a pile that has it.</source>
        <translation>بزرگ‌ترین دستهٔ بی‌جفت را پیدا کنید و از کپه‌ای که آن را دارد بردارید.</translation>
    </message>
    <message>
        <source>In binary, 3, 5 and 7 are 011, 101 and 111. Add each column without carrying, so that 1 + 1 is 0. Which number do you get?</source>
        <translation>در مبنای دو، ⁦3, 5, 7⁩ می‌شوند ⁦011, 101, 111⁩. هر ستون را بدون رقم نقلی جمع کنید، یعنی ⁦1 + 1⁩ بشود 0. چه عددی به دست می‌آید؟</translation>
    </message>
    <message>
        <source>001, which is 1. The position is a trap just when this sum is 0.</source>
        <translation>001، یعنی 1. وضعیت درست وقتی تله است که این حاصل جمع 0 باشد.</translation>
    </message>
    <message>
        <source>A column adds up to 0 just when its groups come in pairs. Charles Bouton published this in 1901.</source>
        <translation>حاصل یک ستون درست وقتی 0 است که دسته‌هایش جفت‌جفت باشند. چارلز بوتون این را در سال 1901 میلادی منتشر کرد.</translation>
    </message>
    <message>
        <source>Now beat the computer. Make the sum 0 on every turn.</source>
        <translation>حالا رایانه را شکست دهید. در هر نوبت حاصل جمع را 0 کنید.</translation>
    </message>
    <message>
        <source>Work back from the corner, as in lesson 4.</source>
        <translation>مانند درس 4 از گوشه به عقب بروید.</translation>
    </message>
    <message>
        <source>If every move has a twin, copying wins.
With two even sides, the second player copies.
With one even side, the first player takes the middle, and then copies.</source>
        <translation>اگر هر حرکت همزادی داشته باشد، تقلید برنده است.
با دو ضلع زوج، بازیکن دوم تقلید می‌کند.
با یک ضلع زوج، بازیکن اول وسط را می‌گیرد و بعد تقلید می‌کند.</translation>
    </message>
    <message>
        <source>Pairs can play on squared paper. Ask whether they would rather begin.</source>
        <translation>می‌توانند دوبه‌دو روی کاغذ شطرنجی بازی کنند. بپرسید آیا ترجیح می‌دهند خودشان شروع کنند.</translation>
    </message>
    <message>
        <source>Let several pupils play a whole game before anyone explains.</source>
        <translation>پیش از آنکه کسی توضیح دهد، بگذارید چند دانش‌آموز یک دور کامل بازی کنند.</translation>
    </message>
    <message>
        <source>If the twin is hard to find, turn a paper copy of the board upside down.</source>
        <translation>اگر پیدا کردن همزاد سخت است، نسخهٔ کاغذی صفحه را نیم‌دور بچرخانید.</translation>
    </message>
    <message>
        <source>Ask why the twin must be free: the board looked the same after a half turn before each of the computer’s moves.</source>
        <translation>بپرسید چرا جای همزاد حتماً آزاد است: پیش از هر حرکت رایانه، صفحه پس از نیم‌دور همان شکل را داشت.</translation>
    </message>
    <message>
        <source>Have the class draw the twin of each of the seven dominoes.</source>
        <translation>از کلاس بخواهید همزاد هر یک از هفت دومینو را بکشد.</translation>
    </message>
    <message>
        <source>Other first moves win too, but only the middle one comes with a simple plan.</source>
        <translation>حرکت‌های اول دیگری هم برنده‌اند، اما فقط حرکت وسط نقشهٔ ساده‌ای دارد.</translation>
    </message>
    <message>
        <source>The second player does win on this board, but not by copying.</source>
        <translation>در این صفحه بازیکن دوم واقعاً می‌برد، اما نه با تقلید.</translation>
    </message>
    <message>
        <source>Ask for other games in which copying works, such as Nim with two equal piles.</source>
        <translation>بپرسید تقلید در چه بازی‌های دیگری جواب می‌دهد، مانند نیم با دو کپهٔ برابر.</translation>
    </message>
    <message>
        <source>Every region has a value.
The values of the regions add.
Above 0 Left wins, and below 0 Right wins. At 0 whoever starts loses.</source>
        <translation>هر ناحیه مقداری دارد.
مقدار ناحیه‌ها با هم جمع می‌شود.
بالای 0 چپ می‌برد و زیر 0 راست. در 0 هر کس شروع کند می‌بازد.</translation>
    </message>
    <message>
        <source>Unlike in Cram, a free place may be of use to one player only.</source>
        <translation>برخلاف دومینوچینی، یک جای آزاد ممکن است فقط به درد یک بازیکن بخورد.</translation>
    </message>
    <message>
        <source>Let the class lay dominoes in each region to count them.</source>
        <translation>بگذارید کلاس در هر ناحیه دومینو بگذارد و آن‌ها را بشمارد.</translation>
    </message>
    <message>
        <source>Let a pupil try against the computer first.</source>
        <translation>بگذارید اول یک دانش‌آموز در برابر رایانه امتحان کند.</translation>
    </message>
    <message>
        <source>Split the class: one half lets Left start, and the other Right.</source>
        <translation>کلاس را دو نیمه کنید: در یک نیمه چپ شروع کند و در نیمهٔ دیگر راست.</translation>
    </message>
    <message>
        <source>Star is also a Nim pile of one counter.</source>
        <translation>ستاره همان کپهٔ یک‌مهره‌ای در بازی نیم هم هست.</translation>
    </message>
    <message>
        <source>A position in which both want to move first is called hot.</source>
        <translation>به وضعیتی که هر دو می‌خواهند در آن اول حرکت کنند گرم می‌گویند.</translation>
    </message>
    <message>
        <source>Ask for the value of each region before the first move.</source>
        <translation>پیش از حرکت اول، مقدار هر ناحیه را بپرسید.</translation>
    </message>
    <message>
        <source>Game › More games has other games with values, such as Toads and Frogs.</source>
        <translation>در «بازی › بازی‌های بیشتر» بازی‌های دیگری هم هست که مقدار دارند، مانند وزغ‌ها و قورباغه‌ها.</translation>
    </message>
    <message>
        <source>A short race
Take 1, 2, 3 or 4 counters. Get the last one.</source>
        <translation>مسابقهٔ کوتاه
1 یا 2 یا 3 یا 4 مهره بردارید. آخری را شما بردارید.</translation>
    </message>
    <message>
        <source>A longer race
Take 1, 2, 3 or 4 counters. Get the last one.</source>
        <translation>مسابقهٔ بلندتر
1 یا 2 یا 3 یا 4 مهره بردارید. آخری را شما بردارید.</translation>
    </message>
    <message>
        <source>The race to 23
Take 1, 2, 3 or 4 counters. Get the last one.</source>
        <translation>مسابقه تا 23
1 یا 2 یا 3 یا 4 مهره بردارید. آخری را شما بردارید.</translation>
    </message>
    <message>
        <source>Two piles
Take any number from one pile. Get the last counter.</source>
        <translation>دو کپه
از یک کپه هر تعداد که می‌خواهید بردارید. آخرین مهره را شما بردارید.</translation>
    </message>
    <message>
        <source>Three piles
Take any number from one pile. Get the last counter.</source>
        <translation>سه کپه
از یک کپه هر تعداد که می‌خواهید بردارید. آخرین مهره را شما بردارید.</translation>
    </message>
    <message>
        <source>Three tall piles
Take any number from one pile. Get the last counter.</source>
        <translation>سه کپهٔ بلند
از یک کپه هر تعداد که می‌خواهید بردارید. آخرین مهره را شما بردارید.</translation>
    </message>
    <message>
        <source>One domino
Lay dominoes in turn. Lay the last one.</source>
        <translation>یک دومینو
به نوبت دومینو بگذارید. آخری را شما بگذارید.</translation>
    </message>
    <message>
        <source>Twelve squares
Lay dominoes in turn. Lay the last one.</source>
        <translation>دوازده خانه
به نوبت دومینو بگذارید. آخری را شما بگذارید.</translation>
    </message>
    <message>
        <source>Twenty squares
Lay dominoes in turn. Lay the last one.</source>
        <translation>بیست خانه
به نوبت دومینو بگذارید. آخری را شما بگذارید.</translation>
    </message>
    <message>
        <source>Four coins
Take a coin from either end. End up richer than the computer.</source>
        <translation>چهار سکه
از یکی از دو سر ردیف یک سکه بردارید. در پایان بیشتر از رایانه پول داشته باشید.</translation>
    </message>
    <message>
        <source>Six coins
Take a coin from either end. End up richer than the computer.</source>
        <translation>شش سکه
از یکی از دو سر ردیف یک سکه بردارید. در پایان بیشتر از رایانه پول داشته باشید.</translation>
    </message>
    <message>
        <source>Eight coins
Take a coin from either end. End up richer than the computer.</source>
        <translation>هشت سکه
از یکی از دو سر ردیف یک سکه بردارید. در پایان بیشتر از رایانه پول داشته باشید.</translation>
    </message>
    <message>
        <source>Standing dominoes
Your dominoes stand upright, and the computer’s lie flat. Lay the last one.</source>
        <translation>دومینوهای ایستاده
دومینوهای شما عمودی‌اند و دومینوهای رایانه افقی. آخری را شما بگذارید.</translation>
    </message>
    <message>
        <source>Room of your own
Your dominoes stand upright, and the computer’s lie flat. Lay the last one.</source>
        <translation>جایی برای خودتان
دومینوهای شما عمودی‌اند و دومینوهای رایانه افقی. آخری را شما بگذارید.</translation>
    </message>
    <message>
        <source>Sixteen squares
Your dominoes stand upright, and the computer’s lie flat. Lay the last one.</source>
        <translation>شانزده خانه
دومینوهای شما عمودی‌اند و دومینوهای رایانه افقی. آخری را شما بگذارید.</translation>
    </message>
    <message>
        <source>Three links
Claim links to join A to B. The computer cuts one after each of your moves.</source>
        <translation>سه پیوند
پیوندها را بگیرید تا A به B وصل شود. رایانه پس از هر حرکت شما یکی را قطع می‌کند.</translation>
    </message>
    <message>
        <source>A small bridge
Claim links to join A to B. The computer cuts one after each of your moves.</source>
        <translation>پل کوچک
پیوندها را بگیرید تا A به B وصل شود. رایانه پس از هر حرکت شما یکی را قطع می‌کند.</translation>
    </message>
    <message>
        <source>A long bridge
Claim links to join A to B. The computer cuts one after each of your moves.</source>
        <translation>پل دراز
پیوندها را بگیرید تا A به B وصل شود. رایانه پس از هر حرکت شما یکی را قطع می‌کند.</translation>
    </message>
    <message>
        <source>Play it twice: the button Next game lets the other side begin.</source>
        <translation>دو بار بازی کنید: با دکمهٔ «دور بعد» طرف دیگر شروع می‌کند.</translation>
    </message>
    <message>
        <source>Split every pile into groups of 1, 2, 4, 8, and so on.
If every size of group comes in pairs, the position is a trap.
That is adding in binary without carrying, and it is the key to every game of Nim.</source>
        <translation>هر کپه را به دسته‌هایی با اندازه‌های ⁦1, 2, 4, 8, …⁩ تقسیم کنید.
اگر دسته‌های هر اندازه جفت‌جفت باشند، وضعیت تله است.
این همان جمع در مبنای دو بدون رقم نقلی است، و کلید بردن هر بازی نیم است.</translation>
    </message>
    <message>
        <source>The sum is 6, and there are three winning first moves. Let the class check each turn on paper.</source>
        <translation>حاصل جمع 6 است و سه حرکت اول برنده هست. بگذارید کلاس هر نوبت را روی کاغذ بررسی کند.</translation>
    </message>
    <message>
        <source>Left wins</source>
        <translation>چپ می‌برد</translation>
    </message>
    <message>
        <source>Right wins</source>
        <translation>راست می‌برد</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>هر کس شروع کند می‌برد</translation>
    </message>
    <message>
        <source>Whoever starts loses</source>
        <translation>هر کس شروع کند می‌بازد</translation>
    </message>
    <message>
        <source>There are 99 counters. Would you rather go first or second?</source>
        <translation>99 مهره هست. ترجیح می‌دهید اول بازی کنید یا دوم؟</translation>
    </message>
    <message>
        <source>First. Take 4 to leave 95: the traps are the multiples of 5.</source>
        <translation>اول. 4 تا بردارید تا 95 بماند: تله‌ها مضرب‌های 5 هستند.</translation>
    </message>
    <message>
        <source>A trap is a pile from which the player to move loses. Here are 8. Can you leave a trap?</source>
        <translation>تله کپه‌ای است که هر کس نوبتش باشد می‌بازد. اینجا 8 مهره هست. می‌توانید یک تله به جا بگذارید؟</translation>
    </message>
    <message>
        <source>0 and 5 are traps. How many counters has the next trap?</source>
        <translation>0 و 5 تله‌اند. تلهٔ بعدی چند مهره دارد؟</translation>
    </message>
    <message>
        <source>Your turn: write 6 in Fibonacci digits, with the place values 1, 2, 3, 5, 8, …</source>
        <translation>نوبت شماست: 6 را با رقم‌های فیبوناچی بنویسید. ارزش‌های مکانی: ⁦1, 2, 3, 5, 8, …⁩</translation>
    </message>
</context>
<context>
    <name>List</name>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation>، </translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 یا %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 تای دیگر</translation>
    </message>
</context>
<context>
    <name>ListLayout</name>
    <message>
        <source>It is not clear which two columns hold the piles: head them x and y, and give no other column those headings.</source>
        <translation>معلوم نیست کدام دو ستون کپه‌ها هستند: عنوان آن‌ها را ⁦x⁩ و ⁦y⁩ بگذارید، و این عنوان‌ها را به ستون دیگری ندهید.</translation>
    </message>
    <message>
        <source>%1 does not fit the columns of the list.</source>
        <translation>‏%1 با ستون‌های فهرست جور نیست.</translation>
    </message>
    <message>
        <source>%1 has no number for pile %2.</source>
        <translation>‏%1 برای کپهٔ ⁦%2⁩ عددی ندارد.</translation>
    </message>
</context>
<context>
    <name>Maundy</name>
    <message>
        <source>Maundy Cake</source>
        <translation>کیک ماندی ⁦(Maundy Cake)⁩</translation>
    </message>
    <message>
        <source>Click a dashed line to cut the cake into equal pieces.</source>
        <translation>روی یک خط‌چین کلیک کنید تا کیک به تکه‌های برابر بریده شود.</translation>
    </message>
    <message>
        <source>Write each cake as rows × columns, with + between cakes, as in 2x3+4x6.</source>
        <translation>برای هر کیک تعداد سطرها و ستون‌ها را بنویسید و بین کیک‌ها ⁦+⁩ بگذارید، مانند ⁦2x3+4x6⁩.</translation>
    </message>
    <message>
        <source>Left (vertical)</source>
        <translation>چپ (عمودی)</translation>
    </message>
    <message>
        <source>Right (horizontal)</source>
        <translation>راست (افقی)</translation>
    </message>
    <message>
        <source>Left cuts along a vertical line.</source>
        <translation>بازیکن چپ از روی خط عمودی برش می‌زند.</translation>
    </message>
    <message>
        <source>Right cuts along a horizontal line.</source>
        <translation>بازیکن راست از روی خط افقی برش می‌زند.</translation>
    </message>
    <message>
        <source>Primes</source>
        <translation>عددهای اول</translation>
    </message>
    <message>
        <source>Count the prime factors of the marked cake’s sides, with repeats. If its width has more, the cake is good for Left. If its height has more, it is good for Right. If they have equally many, it is worth 0.</source>
        <translation>عامل‌های اولِ ضلع‌های کیک مشخص‌شده را، با تکرار، بشمارید. اگر تعداد ستون‌ها عامل‌های بیشتری داشته باشد، کیک به سود بازیکن چپ است. اگر تعداد سطرها عامل‌های بیشتری داشته باشد، به سود بازیکن راست است. اگر برابر باشند، مقدارش 0 است.</translation>
    </message>
    <message>
        <source>primes</source>
        <translation>عامل‌های اول</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>ستون‌ها</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>سطرها</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>برش‌ها</translation>
    </message>
    <message>
        <source>The player to move cannot cut the marked cake.</source>
        <translation>بازیکنی که نوبت اوست نمی‌تواند کیک مشخص‌شده را برش بزند.</translation>
    </message>
    <message>
        <source>What the marked cake is worth after each of Left’s cuts. The highest is best for Left.</source>
        <translation>مقدار کیک مشخص‌شده پس از هر یک از برش‌های بازیکن چپ. بیشترین مقدار برای او بهترین است.</translation>
    </message>
    <message>
        <source>What the marked cake is worth after each of Right’s cuts. The lowest is best for Right.</source>
        <translation>مقدار کیک مشخص‌شده پس از هر یک از برش‌های بازیکن راست. کمترین مقدار برای او بهترین است.</translation>
    </message>
    <message>
        <source>pieces</source>
        <translation>تکه‌ها</translation>
    </message>
    <message>
        <source>each</source>
        <translation>هر کدام</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>در مجموع</translation>
    </message>
    <message>
        <source>Cut cakes into equal pieces, and make the last cut.</source>
        <translation>کیک‌ها را به تکه‌های برابر ببرید و آخرین برش را بزنید.</translation>
    </message>
    <message>
        <source>Take turns to cut one cake along its lines into two or more equal pieces. Left’s cuts are vertical, and Right’s are horizontal.</source>
        <translation>به نوبت یک کیک را از روی خط‌هایش به دو یا چند تکهٔ برابر ببُرید. برش‌های بازیکن چپ عمودی‌اند و برش‌های بازیکن راست افقی.</translation>
    </message>
    <message>
        <source>Whoever cannot cut loses.</source>
        <translation>هر کس نتواند برش بزند می‌بازد.</translation>
    </message>
</context>
<context>
    <name>Misere</name>
    <message>
        <source>%1 cannot be played so that the last move loses.</source>
        <translation>‏%1 را نمی‌توان طوری بازی کرد که آخرین حرکت ببازد.</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>‏%1، وارون</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>هر کس آخرین حرکت را انجام دهد می‌بازد.</translation>
    </message>
    <message>
        <source>Bouton’s rule</source>
        <translation>قاعدهٔ بوتون</translation>
    </message>
    <message>
        <source>Values do not add</source>
        <translation>ارزش‌ها جمع نمی‌شوند</translation>
    </message>
    <message>
        <source>The player to move wins with the piles</source>
        <translation>کسی که نوبت اوست با این کپه‌ها می‌برد</translation>
    </message>
    <message>
        <source>The player to move loses with the piles</source>
        <translation>کسی که نوبت اوست با این کپه‌ها می‌بازد</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>جست‌وجو</translation>
    </message>
    <message>
        <source>The program knows no rule for this game, so it tries the moves. A player who cannot move has won. A position is lost if every move from it gives the other player a win.</source>
        <translation>برنامه برای این بازی قاعده‌ای نمی‌شناسد، پس حرکت‌ها را امتحان می‌کند. کسی که نتواند حرکت کند برده است. وضعیتی باخته است که هر حرکت از آن، برد را به حریف بدهد.</translation>
    </message>
    <message>
        <source>While at least two piles hold more than one counter, play as in usual Nim: make the binary sum 0. If it is 0 already, the player to move loses.</source>
        <translation>تا وقتی دست‌کم دو کپه بیش از یک مهره دارند، مانند نیم معمولی بازی کنید: جمع دودویی را 0 کنید. اگر از پیش 0 باشد، کسی که نوبت اوست می‌بازد.</translation>
    </message>
    <message>
        <source>At most one pile holds more than one counter, so the binary sum no longer decides. The player to move loses just if there are only single counters, and an odd number of them. So try to leave that.</source>
        <translation>حداکثر یک کپه بیش از یک مهره دارد، پس جمع دودویی دیگر تعیین‌کننده نیست. کسی که نوبت اوست درست وقتی می‌بازد که فقط مهره‌های تکی مانده باشد، و به تعداد فرد. پس بکوشید همین را باقی بگذارید.</translation>
    </message>
    <message>
        <source>In usual Nim, two equal piles are worth 0, so the player to move loses. When the last move loses, the values of the parts no longer tell who wins the whole. The piles 1, 1 and the piles 2, 2 are both worth 0, but in misère Nim:</source>
        <translation>در نیم معمولی، دو کپهٔ برابر 0 می‌ارزند، پس کسی که نوبت اوست می‌بازد. وقتی آخرین حرکت می‌بازد، ارزش بخش‌ها دیگر نمی‌گوید چه کسی کل بازی را می‌برد. کپه‌های ⁦1, 1⁩ و کپه‌های ⁦2, 2⁩ هر دو 0 می‌ارزند، اما در نیمِ وارون:</translation>
    </message>
</context>
<context>
    <name>MockTurtles</name>
    <message>
        <source>Mock Turtles</source>
        <translation>لاک‌پشت‌های قلابی</translation>
    </message>
    <message>
        <source>Click up to three coins, then Move.</source>
        <translation>روی حداکثر سه سکه کلیک کنید و «حرکت» را بزنید.</translation>
    </message>
    <message>
        <source>Write H for heads and T for tails, as in TTHTHHTT.</source>
        <translation>برای شیر H و برای خط T بنویسید، مانند ⁦TTHTHHTT⁩.</translation>
    </message>
    <message>
        <source>Turn at most three coins.</source>
        <translation>حداکثر سه سکه را برگردانید.</translation>
    </message>
    <message>
        <source>Click more coins, or Move.</source>
        <translation>روی سکه‌های دیگر کلیک کنید، یا «حرکت» را بزنید.</translation>
    </message>
    <message>
        <source>Also click a coin with heads, farther to the right.</source>
        <translation>روی یک سکهٔ شیر ⁦(H)⁩ هم که راست‌تر است کلیک کنید.</translation>
    </message>
    <message>
        <source>Of the coins that you turn, the one farthest to the right must go from heads to tails.</source>
        <translation>سمت‌راست‌ترین سکهٔ انتخاب‌شده باید از شیر ⁦(H)⁩ به خط ⁦(T)⁩ برگردد.</translation>
    </message>
    <message>
        <source>Codeword</source>
        <translation>کدواژه</translation>
    </message>
    <message>
        <source>The lost rows are the words of a Hamming code: they have an even number of heads, whose places add up to 0 in binary without carrying.</source>
        <translation>ردیف‌های بازنده واژه‌های یک کد همینگ‌اند: تعداد شیرهایشان زوج است، و جمع شمارهٔ جای شیرها در مبنای دو و بدون رقم نقلی 0 می‌شود.</translation>
    </message>
    <message>
        <source>This row is a codeword. Any two differ in four coins at least, so no move reaches another.</source>
        <translation>این ردیف یک کدواژه است. هر دو کدواژه دست‌کم در چهار سکه فرق دارند، پس هیچ حرکتی به کدواژهٔ دیگری نمی‌رسد.</translation>
    </message>
    <message>
        <source>This row is a codeword, but for the errors that are marked. To win, mend them: turn %1.</source>
        <translation>این ردیف کدواژه‌ای است با خطاهایی که علامت «!» دارند. آن‌ها را درست کنید تا ببرید: %1 را برگردانید.</translation>
    </message>
    <message>
        <source>This row is a codeword with one error, which is marked. That coin shows tails, so it cannot be turned alone. Go to another codeword: turn %1.</source>
        <translation>این ردیف کدواژه‌ای است با یک خطا که علامت «!» دارد. آن سکه خط است، پس نمی‌توان آن را تنها برگرداند. به کدواژهٔ دیگری بروید: %1 را برگردانید.</translation>
    </message>
    <message>
        <source>row</source>
        <translation>ردیف</translation>
    </message>
    <message>
        <source>codeword</source>
        <translation>کدواژه</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>مقدارها</translation>
    </message>
    <message>
        <source>Heads at place i is worth 2·i or 2·i + 1, whichever has an odd number of ones in binary. Add the values without carrying. The player to move loses exactly when the sum is 0.</source>
        <translation>مقدار شیر در جای i برابر ⁦2·i⁩ یا ⁦2·i + 1⁩ است، هر کدام که در مبنای دو تعداد فردی یک داشته باشد. مقدارها را بدون رقم نقلی جمع کنید. بازیکنی که نوبت اوست درست وقتی می‌بازد که حاصل 0 باشد.</translation>
    </message>
    <message>
        <source>Turn up to three coins over, and leave only tails.</source>
        <translation>تا سه سکه را برگردانید و فقط «خط» به جا بگذارید.</translation>
    </message>
    <message>
        <source>Take turns to turn over one, two or three coins. The one farthest to the right must go from heads (H) to tails (T).</source>
        <translation>به نوبت یک، دو یا سه سکه را برگردانید. سمت‌راست‌ترینِ آن‌ها باید از شیر ⁦(H)⁩ به خط ⁦(T)⁩ برگردد.</translation>
    </message>
    <message>
        <source>Whoever leaves only tails wins.</source>
        <translation>هر کس همهٔ سکه‌ها را خط کند می‌برد.</translation>
    </message>
</context>
<context>
    <name>Moore</name>
    <message>
        <source>Moore’s slow Nim</source>
        <translation>نیم آهستهٔ مور</translation>
    </message>
    <message>
        <source>Click the piles to take from, then Move.</source>
        <translation>روی کپه‌هایی که می‌خواهید از آن‌ها بردارید کلیک کنید و «حرکت» را بزنید.</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 3,4,5.</source>
        <translation>اندازهٔ کپه‌ها را بنویسید، مانند ⁦3,4,5⁩.</translation>
    </message>
    <message>
        <source>Click more piles, or Move.</source>
        <translation>روی کپه‌های دیگر کلیک کنید، یا «حرکت» را بزنید.</translation>
    </message>
    <message>
        <source>Parity word</source>
        <translation>واژهٔ زوج و فرد</translation>
    </message>
    <message>
        <source>List the piles from the largest down, and write 1 for odd and 0 for even.</source>
        <translation>کپه‌ها را از بزرگ به کوچک مرتب کنید، و برای فرد 1 و برای زوج 0 بنویسید.</translation>
    </message>
    <message>
        <source>The answer comes from a search.</source>
        <translation>پاسخ با جست‌وجو به دست آمده است.</translation>
    </message>
    <message>
        <source>This is proved.</source>
        <translation>این اثبات شده است.</translation>
    </message>
    <message>
        <source>For this many piles that is only observed, so the answer comes from a search.</source>
        <translation>برای این تعداد کپه، این فقط مشاهده شده است، پس پاسخ با جست‌وجو به دست آمده است.</translation>
    </message>
    <message>
        <source>word</source>
        <translation>واژه</translation>
    </message>
    <message>
        <source>To win, take %1.</source>
        <translation>برای بردن، %1 بردارید.</translation>
    </message>
    <message>
        <source>then</source>
        <translation>سپس</translation>
    </message>
    <message>
        <source>With this many piles the game must be searched, and no pile may hold more than %1.</source>
        <translation>با این تعداد کپه باید بازی را جست‌وجو کرد، و هیچ کپه‌ای نباید بیش از %1 مهره داشته باشد.</translation>
    </message>
    <message>
        <source>sizes</source>
        <translation>اندازه‌ها</translation>
    </message>
    <message>
        <source>Take one counter each from a few piles, and take the last.</source>
        <translation>از چند کپه، هر کدام یک مهره بردارید و آخری را شما بردارید.</translation>
    </message>
    <message>
        <source>Most piles in a move</source>
        <translation>کپه‌ها در هر حرکت</translation>
    </message>
    <message>
        <source>Take turns to pick some piles, at most %1, and take one counter from each.</source>
        <translation>به نوبت حداکثر %1 کپه را انتخاب کنید و از هر کدام یک مهره بردارید.</translation>
    </message>
    <message>
        <source>Whoever takes the last counter wins.</source>
        <translation>هر کس آخرین مهره را بردارد می‌برد.</translation>
    </message>
</context>
<context>
    <name>MooreWords</name>
    <message>
        <source>A word that is sometimes lost</source>
        <translation>واژه‌ای که گاهی بازنده است</translation>
    </message>
    <message>
        <source>A word that is always lost</source>
        <translation>واژه‌ای که همیشه بازنده است</translation>
    </message>
    <message>
        <source>Parity words</source>
        <translation>واژه‌های زوج و فرد</translation>
    </message>
    <message>
        <source>Words that are always lost</source>
        <translation>واژه‌هایی که همیشه بازنده‌اند</translation>
    </message>
    <message>
        <source>Words that are sometimes lost</source>
        <translation>واژه‌هایی که گاهی بازنده‌اند</translation>
    </message>
    <message>
        <source>This is proved.</source>
        <translation>این اثبات شده است.</translation>
    </message>
    <message>
        <source>This is only observed, on these piles.</source>
        <translation>این فقط در همین کپه‌ها مشاهده شده است.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>وضعیت‌ها</translation>
    </message>
    <message>
        <source>Lost for the player to move</source>
        <translation>باخت برای بازیکنی که نوبت اوست</translation>
    </message>
    <message>
        <source>With this many odd piles: %1</source>
        <translation>با %1 کپهٔ فرد</translation>
    </message>
    <message>
        <source>… and lost</source>
        <translation>… و بازنده</translation>
    </message>
    <message>
        <source>Do odd and even decide?</source>
        <translation>آیا زوج و فرد تعیین‌کننده است؟</translation>
    </message>
    <message>
        <source>Give the number of piles, the largest pile, and from how many piles a move may take.</source>
        <translation>تعداد کپه‌ها، اندازهٔ بزرگ‌ترین کپه و تعداد کپه‌هایی را که در یک حرکت می‌توان از آن‌ها برداشت بدهید.</translation>
    </message>
</context>
<context>
    <name>MoveBar</name>
    <message>
        <source>Take</source>
        <translation>برداشتن</translation>
    </message>
    <message>
        <source>How many to take</source>
        <translation>تعداد برداشت</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>حرکت</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>لغو</translation>
    </message>
</context>
<context>
    <name>MoveOrdersCount</name>
    <message>
        <source>The board may have up to %1 free squares.</source>
        <translation>صفحه می‌تواند حداکثر %1 خانهٔ آزاد داشته باشد.</translation>
    </message>
    <message>
        <source>Turns that can arise</source>
        <translation>نوبت‌های ممکن</translation>
    </message>
    <message>
        <source>Fewest replies first</source>
        <translation>اول حرکت‌های با کمترین پاسخ</translation>
    </message>
    <message>
        <source>Winning moves first</source>
        <translation>اول حرکت‌های برنده</translation>
    </message>
    <message>
        <source>Most own moves remaining first</source>
        <translation>اول آن‌هایی که بیشترین حرکت را برای خود بازیکن باقی می‌گذارند</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>سطر به سطر</translation>
    </message>
    <message>
        <source>Most replies first</source>
        <translation>اول حرکت‌های با بیشترین پاسخ</translation>
    </message>
    <message>
        <source>Losing moves first</source>
        <translation>اول حرکت‌های بازنده</translation>
    </message>
    <message>
        <source>A search for who wins can stop at the first winning move, so the order in which it tries moves matters. Here it looks at %1 turns with the best order, and at %2 with the worst.</source>
        <translation>جست‌وجوی برنده می‌تواند با نخستین حرکت برنده متوقف شود، پس ترتیب امتحان کردن حرکت‌ها مهم است. اینجا با بهترین ترتیب %1 نوبت را بررسی می‌کند و با بدترین ترتیب %2 نوبت را.</translation>
    </message>
    <message>
        <source>Which move should a search try first?</source>
        <translation>جست‌وجو باید اول کدام حرکت را امتحان کند؟</translation>
    </message>
    <message>
        <source>Give a board, as in 4x5.</source>
        <translation>یک صفحه بدهید، مانند ⁦4x5⁩.</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>The game is over.</source>
        <translation>بازی تمام شده است.</translation>
    </message>
    <message>
        <source>There is no such queen.</source>
        <translation>چنین وزیری وجود ندارد.</translation>
    </message>
    <message>
        <source>Taking nothing is no move: the queen must leave her square.</source>
        <translation>هیچ برنداشتن حرکت نیست: وزیر باید خانه‌اش را ترک کند.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>‏%1 بیرون از صفحه است.</translation>
    </message>
    <message>
        <source>The queen cannot move right or up: piles only shrink.</source>
        <translation>وزیر نمی‌تواند به راست یا بالا برود: کپه‌ها فقط کوچک می‌شوند.</translation>
    </message>
    <message>
        <source>That takes %1 from x and %2 from y. Take from one pile, or equally from both.</source>
        <translation>این حرکت %1 مهره از x و %2 مهره از y برمی‌دارد. از یک کپه بردارید، یا از هر دو به یک اندازه.</translation>
    </message>
    <message>
        <source>That takes %1 from x and %2 from y, which this rule does not allow.</source>
        <translation>این حرکت %1 مهره از x و %2 مهره از y برمی‌دارد که در این قاعده مجاز نیست.</translation>
    </message>
    <message>
        <source>A pawn blocks %1: the queen may pass over it, but not land there.</source>
        <translation>سربازی %1 را سد کرده است: وزیر می‌تواند از روی آن بگذرد، اما نمی‌تواند آنجا بایستد.</translation>
    </message>
    <message>
        <source>That would imitate the last move once too often.</source>
        <translation>با این حرکت، تقلید از حرکت قبلی یک بار بیش از حد مجاز می‌شود.</translation>
    </message>
    <message>
        <source>The pawns must be set before the queen moves.</source>
        <translation>سربازها باید پیش از حرکت وزیر چیده شوند.</translation>
    </message>
    <message>
        <source>No pawns may be set now.</source>
        <translation>اکنون نمی‌توان سرباز گذاشت.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n pawn(s) may be set.</source>
        <translation>
            <numerusform>فقط %n سرباز می‌توان گذاشت.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pawn must stand on a move that this rule lets you block.</source>
        <translation>سرباز باید روی حرکتی قرار بگیرد که این قاعده سد کردنش را مجاز می‌داند.</translation>
    </message>
    <message>
        <source>Two pawns cannot share a square.</source>
        <translation>دو سرباز نمی‌توانند در یک خانه باشند.</translation>
    </message>
    <message>
        <source>no pawns</source>
        <translation>بدون سرباز</translation>
    </message>
    <message>
        <source>pawns on %1</source>
        <translation>سرباز در %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>از %1 به %2</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>نامعلوم</translation>
    </message>
    <message>
        <source>cold</source>
        <translation>سرد</translation>
    </message>
    <message>
        <source>hot</source>
        <translation>گرم</translation>
    </message>
</context>
<context>
    <name>NamedFormula</name>
    <message>
        <source>The king</source>
        <translation>شاه</translation>
    </message>
    <message>
        <source>Move one square left, down or diagonally.</source>
        <translation>یک خانه به چپ، به پایین یا قطری بروید.</translation>
    </message>
    <message>
        <source>The short queen</source>
        <translation>وزیر کوتاه‌گام</translation>
    </message>
    <message>
        <source>Move as a queen, but at most three squares.</source>
        <translation>مانند وزیر حرکت کنید، اما حداکثر سه خانه.</translation>
    </message>
    <message>
        <source>(s, t)-Wythoff</source>
        <translation>‏⁦(s, t)⁩-ویتهوف</translation>
    </message>
    <message>
        <source>Take from one pile, or from both if the larger amount is at most one more than twice the smaller.</source>
        <translation>از یک کپه بردارید، یا از هر دو به شرطی که مقدار بزرگ‌تر حداکثر یکی بیشتر از دو برابر مقدار کوچک‌تر باشد.</translation>
    </message>
    <message>
        <source>(2, 3)-Maharaja</source>
        <translation>‏⁦(2, 3)⁩-مهاراجه</translation>
    </message>
    <message>
        <source>Move as a queen, or take 2 from one pile with 3 from the other.</source>
        <translation>مانند وزیر حرکت کنید، یا 2 مهره از یک کپه و 3 مهره از کپهٔ دیگر بردارید.</translation>
    </message>
    <message>
        <source>Modular Wythoff</source>
        <translation>ویتهوف به پیمانهٔ 15</translation>
    </message>
    <message>
        <source>Take from one pile, or from both in amounts that differ by a multiple of 15.</source>
        <translation>از یک کپه بردارید، یا از هر دو مقدارهایی که اختلافشان مضرب 15 باشد.</translation>
    </message>
    <message>
        <source>Ryuo Nim</source>
        <translation>نیم ریوئو</translation>
    </message>
    <message>
        <source>Move as a rook, or one square diagonally.</source>
        <translation>مانند رخ حرکت کنید، یا یک خانه قطری بروید.</translation>
    </message>
    <message>
        <source>A target triangle</source>
        <translation>مثلث هدف</translation>
    </message>
    <message>
        <source>Move as a queen. The game ends once at most two counters are left.</source>
        <translation>مانند وزیر حرکت کنید. وقتی حداکثر دو مهره مانده باشد بازی تمام می‌شود.</translation>
    </message>
    <message>
        <source>Euclid</source>
        <translation>اقلیدس</translation>
    </message>
    <message>
        <source>Take a multiple of one pile from the other. The game ends once a pile is empty.</source>
        <translation>مضربی از یک کپه را از کپهٔ دیگر بردارید. وقتی یکی از کپه‌ها خالی شود بازی تمام می‌شود.</translation>
    </message>
    <message>
        <source>R-Wythoff</source>
        <translation>‏⁦R⁩-ویتهوف</translation>
    </message>
    <message>
        <source>Take equally from both piles, or any number from the larger one.</source>
        <translation>از دو کپه به یک اندازه بردارید، یا از کپهٔ بزرگ‌تر هر تعداد که می‌خواهید.</translation>
    </message>
    <message>
        <source>E-Wythoff</source>
        <translation>‏⁦E⁩-ویتهوف</translation>
    </message>
    <message>
        <source>Move as a queen, or take more from the smaller pile than from the larger.</source>
        <translation>مانند وزیر حرکت کنید، یا از کپهٔ کوچک‌تر بیشتر از کپهٔ بزرگ‌تر بردارید.</translation>
    </message>
    <message>
        <source>F-Wythoff</source>
        <translation>‏⁦F⁩-ویتهوف</translation>
    </message>
    <message>
        <source>Take from one pile, or equally from both if the smaller then still fits into the larger as many times.</source>
        <translation>از یک کپه بردارید، یا از هر دو به یک اندازه، به شرطی که پس از آن کپهٔ کوچک‌تر هنوز همان تعداد بار در کپهٔ بزرگ‌تر جا شود.</translation>
    </message>
    <message>
        <source>Wythoff with a reserve (Wₖ)</source>
        <translation>ویتهوف با ذخیره ⁦(Wₖ)⁩</translation>
    </message>
    <message>
        <source>Move as a queen, but a diagonal move must leave at least 3 in each pile.</source>
        <translation>مانند وزیر حرکت کنید، اما حرکت قطری باید در هر کپه دست‌کم 3 مهره باقی بگذارد.</translation>
    </message>
</context>
<context>
    <name>NamedValueWords</name>
    <message>
        <source>The bracket after %1 is not closed.</source>
        <translation>پرانتزِ پس از %1 بسته نشده است.</translation>
    </message>
    <message>
        <source>Positions of %1 have no values here, so they cannot be added or compared.</source>
        <translation>وضعیت‌های %1 در اینجا ارزشی ندارند، پس نمی‌توان آن‌ها را جمع یا مقایسه کرد.</translation>
    </message>
    <message>
        <source>The value of %1 is not known.</source>
        <translation>ارزش %1 معلوم نیست.</translation>
    </message>
    <message>
        <source>The value of %1 takes too long to find as you type. The command “wythoff solve” can take longer.</source>
        <translation>یافتن ارزش %1 هم‌زمان با نوشتن بیش از حد طول می‌کشد. فرمان «⁦wythoff solve⁩» می‌تواند وقت بیشتری بگذارد.</translation>
    </message>
    <message>
        <source>%1 is worth a Nim pile of more than %2, which is too large for a sum.</source>
        <translation>ارزش %1 کپهٔ نیمی بزرگ‌تر از %2 است، که برای یک مجموع زیاد است.</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>No move is left, and in misère play the player who cannot move wins.</source>
        <translation>حرکتی نمانده است و در بازی وارون، بازیکنی که نتواند حرکت کند می‌برد.</translation>
    </message>
    <message>
        <source>The queen has reached the corner.</source>
        <translation>وزیر به گوشه رسیده است.</translation>
    </message>
    <message>
        <source>No move is left, and the player who cannot move loses.</source>
        <translation>حرکتی نمانده است و بازیکنی که نتواند حرکت کند می‌بازد.</translation>
    </message>
    <message numerus="yes">
        <source>Click up to %n dotted square(s) to block.</source>
        <translation>
            <numerusform>برای سد کردن، روی حداکثر %n خانهٔ نقطه‌دار کلیک کنید.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who wins from here is still being solved.</source>
        <translation>برندهٔ این وضعیت هنوز در حال محاسبه است.</translation>
    </message>
    <message>
        <source>Who wins from here is not known, so the computer can only guess.</source>
        <translation>معلوم نیست از اینجا چه کسی می‌برد، پس رایانه فقط می‌تواند حدس بزند.</translation>
    </message>
    <message>
        <source>Cold square: the pawns can block every winning move.</source>
        <translation>خانهٔ سرد: سربازها می‌توانند همهٔ حرکت‌های برنده را سد کنند.</translation>
    </message>
    <message>
        <source>Hot square: the pawns cannot block every winning move.</source>
        <translation>خانهٔ گرم: سربازها نمی‌توانند همهٔ حرکت‌های برنده را سد کنند.</translation>
    </message>
    <message>
        <source>you lose, unless the computer slips.</source>
        <translation>می‌بازید، مگر اینکه رایانه اشتباه کند.</translation>
    </message>
    <message>
        <source>the player to move loses.</source>
        <translation>بازیکنی که نوبت اوست می‌بازد.</translation>
    </message>
    <message>
        <source>whatever you do, the computer can win.</source>
        <translation>هر کاری بکنید، رایانه می‌تواند ببرد.</translation>
    </message>
    <message>
        <source>Cold square: %1</source>
        <translation>خانهٔ سرد: %1</translation>
    </message>
    <message>
        <source>Cold position: %1</source>
        <translation>وضعیت سرد: %1</translation>
    </message>
    <message>
        <source>you can win, by moving %1.</source>
        <translation>می‌توانید با حرکت %1 ببرید.</translation>
    </message>
    <message>
        <source>the player to move wins, by moving %1.</source>
        <translation>بازیکنی که نوبت اوست با حرکت %1 می‌برد.</translation>
    </message>
    <message>
        <source>you can win, by moving to %1.</source>
        <translation>می‌توانید با رفتن به %1 ببرید.</translation>
    </message>
    <message>
        <source>the player to move wins, by moving to %1.</source>
        <translation>بازیکنی که نوبت اوست با رفتن به %1 می‌برد.</translation>
    </message>
    <message>
        <source>Hot square: %1</source>
        <translation>خانهٔ گرم: %1</translation>
    </message>
    <message>
        <source>Hot position: %1</source>
        <translation>وضعیت گرم: %1</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>هر کس آخرین حرکت را انجام دهد می‌بازد.</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>هر کس آخرین حرکت را انجام دهد می‌برد.</translation>
    </message>
    <message>
        <source>The computer is paused.</source>
        <translation>رایانه در حالت مکث است.</translation>
    </message>
    <message>
        <source>Imitations running, of %1 allowed: %2 %3, %4 %5.</source>
        <extracomment>%2 and %4 are the players&apos; names, and %3 and %5 their counts.</extracomment>
        <translation>تقلیدهای پیاپی، از %1 بارِ مجاز: %2 با %3 بار، %4 با %5 بار.</translation>
    </message>
    <message>
        <source>Taking %1 from the larger pile imitates.</source>
        <translation>برداشتن %1 مهره از کپهٔ بزرگ‌تر تقلید است.</translation>
    </message>
    <message>
        <source>Taking %1 from the larger pile is forbidden.</source>
        <translation>برداشتن %1 مهره از کپهٔ بزرگ‌تر ممنوع است.</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>دو بازیکن</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>با حدس</translation>
    </message>
    <message>
        <source>Computer against computer (%1)</source>
        <translation>رایانه در برابر رایانه (%1)</translation>
    </message>
    <message>
        <source>You against the computer (%1)</source>
        <translation>شما در برابر رایانه (%1)</translation>
    </message>
    <message>
        <source>Last move, %1: %2.</source>
        <translation>آخرین حرکت، %1: %2.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>‏%1 بیرون از صفحه است.</translation>
    </message>
    <message>
        <source>Square %1.</source>
        <translation>خانهٔ %1.</translation>
    </message>
    <message>
        <source>%1 is cold: whoever must move from it loses.</source>
        <translation>‏%1 سرد است: هر کس آنجا نوبتش باشد می‌بازد.</translation>
    </message>
    <message>
        <source>%1 is hot: whoever must move from it can win.</source>
        <translation>‏%1 گرم است: هر کس آنجا نوبتش باشد می‌برد.</translation>
    </message>
    <message>
        <source>Whether %1 is cold is not known.</source>
        <translation>معلوم نیست %1 سرد است یا نه.</translation>
    </message>
    <message>
        <source>Pair %1.</source>
        <translation>جفت %1.</translation>
    </message>
    <message>
        <source>Your mark: %1.</source>
        <translation>علامت شما: %1.</translation>
    </message>
    <message>
        <source>It has no options, so its Grundy value is 0.</source>
        <translation>گزینه‌ای ندارد، پس مقدار گراندی آن 0 است.</translation>
    </message>
    <message>
        <source>Its options have the values %1. The first gap, %2, is its Grundy value.</source>
        <translation>مقدارهای گزینه‌هایش %1 است. نخستین عدد جاافتاده، یعنی %2، مقدار گراندی آن است.</translation>
    </message>
    <message>
        <source>The Grundy value of %1 is %2, by a proved period.</source>
        <translation>مقدار گراندی %1، بنا بر یک دورهٔ تناوب ثابت‌شده، %2 است.</translation>
    </message>
    <message>
        <source>Whoever moves the queen onto the star wins.</source>
        <translation>هر کس وزیر را به ستاره برساند می‌برد.</translation>
    </message>
    <message>
        <source>Here %1.</source>
        <translation>اینجا %1 است.</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>Bridg-It needs a size from 1 to %1.</source>
        <translation>اندازهٔ ⁦Bridg-It⁩ باید از 1 تا %1 باشد.</translation>
    </message>
    <message>
        <source>A network has at most %1 links.</source>
        <translation>هر شبکه حداکثر %1 پیوند دارد.</translation>
    </message>
    <message>
        <source>%1 is no link: join two short names with - or =.</source>
        <translation>‏%1 پیوند نیست: دو نام کوتاه را با ⁦-⁩ یا ⁦=⁩ به هم وصل کنید.</translation>
    </message>
    <message>
        <source>No link touches the ends, which are the capitals A and B.</source>
        <translation>هیچ پیوندی به دو سر شبکه، یعنی حرف‌های بزرگ A و B، نمی‌رسد.</translation>
    </message>
    <message>
        <source>dot %2 of row %1</source>
        <translation>نقطهٔ %2 از سطر %1</translation>
    </message>
    <message>
        <source>the link from %1 to %2</source>
        <translation>پیوند از %1 به %2</translation>
    </message>
</context>
<context>
    <name>NewGameDialog</name>
    <message>
        <source>New game</source>
        <translation>بازی جدید</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>بازیکنان</translation>
    </message>
    <message>
        <source>You against the computer</source>
        <translation>شما در برابر رایانه</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>دو بازیکن</translation>
    </message>
    <message>
        <source>Computer against computer</source>
        <translation>رایانه در برابر رایانه</translation>
    </message>
    <message>
        <source>&amp;Computer’s level</source>
        <translation>سطح رایانه</translation>
    </message>
    <message>
        <source>Beginner: often moves at random</source>
        <translation>مبتدی: اغلب تصادفی حرکت می‌کند</translation>
    </message>
    <message>
        <source>Casual: sometimes slips</source>
        <translation>معمولی: گاهی اشتباه می‌کند</translation>
    </message>
    <message>
        <source>Strong: seldom slips</source>
        <translation>قوی: به‌ندرت اشتباه می‌کند</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>بی‌نقص</translation>
    </message>
    <message>
        <source>Who &amp;begins</source>
        <translation>نوبت اول</translation>
    </message>
    <message>
        <source>&amp;Names</source>
        <translation>نام‌ها</translation>
    </message>
    <message>
        <source>Name of player 1</source>
        <translation>نام بازیکن 1</translation>
    </message>
    <message>
        <source>Name of player 2</source>
        <translation>نام بازیکن 2</translation>
    </message>
    <message>
        <source>&amp;You play</source>
        <translation>طرف شما</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>وضعیت‌های شروع</translation>
    </message>
    <message>
        <source>At &amp;random</source>
        <translation>تصادفی</translation>
    </message>
</context>
<context>
    <name>Nim</name>
    <message>
        <source>Nim</source>
        <translation>نیم</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 3,4,5.</source>
        <translation>اندازهٔ کپه‌ها را بنویسید، مانند ⁦3,4,5⁩.</translation>
    </message>
    <message>
        <source>Take from one pile only.</source>
        <translation>فقط از یک کپه بردارید.</translation>
    </message>
    <message>
        <source>Binary sums</source>
        <translation>جمع در مبنای دو</translation>
    </message>
    <message>
        <source>Write the piles in binary, and add each column without carrying: an even number of ones gives 0.</source>
        <translation>کپه‌ها را در مبنای دو بنویسید و هر ستون را بدون رقم نقلی جمع کنید: اگر تعداد یک‌ها زوج باشد، حاصل 0 است.</translation>
    </message>
    <message>
        <source>The sum is 0, and any move changes it. So the player to move loses.</source>
        <translation>حاصل جمع 0 است و هر حرکتی آن را تغییر می‌دهد. پس بازیکنی که نوبت اوست می‌بازد.</translation>
    </message>
    <message>
        <source>To win, make the sum 0. Find its first 1, and pick a pile with a 1 in that column: take %1.</source>
        <translation>برای بردن، حاصل جمع را 0 کنید. نخستین 1 از چپ را در حاصل جمع پیدا کنید و کپه‌ای را انتخاب کنید که در همان ستون 1 دارد: %1 بردارید.</translation>
    </message>
    <message>
        <source>Take from one pile, and get the last counter.</source>
        <translation>از یک کپه بردارید و آخرین مهره را به دست آورید.</translation>
    </message>
    <message>
        <source>Take turns to take any number of counters from one pile.</source>
        <translation>به نوبت از یک کپه هر تعداد مهره که می‌خواهید بردارید.</translation>
    </message>
    <message>
        <source>Whoever takes the last counter wins.</source>
        <translation>هر کس آخرین مهره را بردارد می‌برد.</translation>
    </message>
    <message>
        <source>Click a counter to take it and all after it in its pile.</source>
        <translation>روی یک مهره کلیک کنید تا آن و همهٔ مهره‌های پس از آن را در همان کپه بردارید.</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Teacher’s notes</source>
        <translation>یادداشت‌های معلم</translation>
    </message>
    <message>
        <source>Expected answer</source>
        <translation>پاسخ مورد انتظار</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>یادداشت‌ها</translation>
    </message>
    <message>
        <source>Swap the screens</source>
        <translation>جابه‌جا کردن نمایشگرها</translation>
    </message>
</context>
<context>
    <name>NumberReader</name>
    <message>
        <source>%1 is too large: the most digits a number may have is %2.</source>
        <translation>‏%1 بیش از حد بزرگ است: هر عدد حداکثر می‌تواند %2 رقم داشته باشد.</translation>
    </message>
    <message>
        <source>%1 is not a number: write digits, such as 13, or a power, such as 10^100.</source>
        <translation>‏%1 عدد نیست: با رقم بنویسید، مانند 13، یا به‌صورت توان، مانند ⁦10^100⁩.</translation>
    </message>
    <message>
        <source>A number is missing: write digits, such as 13.</source>
        <translation>عددی وارد نشده است: با رقم بنویسید، مانند 13.</translation>
    </message>
    <message>
        <source>%1 is in E notation, which drops digits: write every digit (in a spreadsheet, format the cell as text), or a power such as 10^11.</source>
        <translation>‏%1 با نماد علمی ⁦(E)⁩ نوشته شده که رقم‌ها را حذف می‌کند: همهٔ رقم‌ها را بنویسید (در صفحه‌گسترده، قالب سلول را متن کنید)، یا توانی مانند ⁦10^11⁩ بنویسید.</translation>
    </message>
    <message>
        <source>%1 seems to have thousands separators: write the digits without them.</source>
        <translation>به نظر می‌رسد %1 جداکنندهٔ هزارگان دارد: رقم‌ها را بدون آن بنویسید.</translation>
    </message>
    <message>
        <source>%1 is a fraction: write a whole number.</source>
        <translation>‏%1 کسری است: یک عدد صحیح بنویسید.</translation>
    </message>
    <message>
        <source>%1 is negative: write a whole number from 0 up.</source>
        <translation>‏%1 منفی است: عددی صحیح از 0 به بالا بنویسید.</translation>
    </message>
    <message>
        <source>%1 seems to be one number with thousands separators: write two numbers without them, such as 1000 2000.</source>
        <translation>به نظر می‌رسد %1 یک عدد با جداکنندهٔ هزارگان است: دو عدد بدون جداکننده بنویسید، مانند ⁦1000 2000⁩.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n number(s), but a position is two numbers, such as 3 5.</source>
        <translation>
            <numerusform>‏%1 شامل %n عدد است، اما هر وضعیت دو عدد دارد، مانند ⁦3 5⁩.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>A page holds 1 to %1 steps, and this lesson has %2.</source>
        <translation>هر صفحه 1 تا %1 گام جا می‌دهد و این درس %2 گام دارد.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>پایان</translation>
    </message>
    <message>
        <source>This is too large to be played on the page, so it is only a picture there. Try a smaller position.</source>
        <translation>این برای بازی در صفحه بیش از حد بزرگ است و آنجا فقط یک تصویر می‌شود. وضعیت کوچک‌تری را امتحان کنید.</translation>
    </message>
    <message>
        <source>Too large to be played on the page, and so only a picture with its question: step %1.</source>
        <translation>برای بازی در صفحه بیش از حد بزرگ، و بنابراین فقط تصویری همراه پرسش: گام %1.</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>گام %1 از %2</translation>
    </message>
    <message>
        <source>This board is only a picture. Play it on paper.</source>
        <translation>این صفحهٔ بازی فقط یک تصویر است. آن را روی کاغذ بازی کنید.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>قاعده‌ها</translation>
    </message>
    <message>
        <source>To play, open this page in a web browser. On an iPad, open it from your school’s site, and not as a file.</source>
        <translation>برای بازی، این صفحه را در مرورگر وب باز کنید. در آیپد آن را از وبگاه مدرسه باز کنید، نه به شکل پرونده.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>قبلی</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>بعدی</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>گام‌ها</translation>
    </message>
    <message>
        <source>not done</source>
        <translation>انجام‌نشده</translation>
    </message>
    <message>
        <source>answer shown</source>
        <translation>پاسخ دیده شد</translation>
    </message>
    <message>
        <source>right later</source>
        <translation>بعداً درست</translation>
    </message>
    <message>
        <source>right at once</source>
        <translation>بار اول درست</translation>
    </message>
    <message>
        <source>Copy this code, and give it to your teacher with your name.</source>
        <translation>این کد را کپی کنید و همراه نامتان به معلم بدهید.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>کد کپی شد.</translation>
    </message>
    <message>
        <source>Select the code, and copy it or write it down.</source>
        <translation>کد را انتخاب و کپی کنید، یا آن را بنویسید.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>شروع دوباره</translation>
    </message>
    <message>
        <source>This erases your work and your code, for the next pupil.</source>
        <translation>این کار، کار و کد شما را برای دانش‌آموز بعدی پاک می‌کند.</translation>
    </message>
    <message>
        <source>Erase and start again</source>
        <translation>پاک کردن و شروع دوباره</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>نمایش پاسخ</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>بررسی</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>درست است!</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>این نیست. دوباره تلاش کنید.</translation>
    </message>
    <message>
        <source>Your number</source>
        <translation>عدد شما</translation>
    </message>
    <message>
        <source>Type a number, such as 12 or 0.5.</source>
        <translation>یک عدد بنویسید، مانند 12 یا 0.5.</translation>
    </message>
    <message>
        <source>Tap a square once for cold, and twice for hot.</source>
        <translation>روی خانه یک بار بزنید تا سرد شود و دو بار تا گرم شود.</translation>
    </message>
    <message>
        <source>marked cold</source>
        <translation>با نشان سرد</translation>
    </message>
    <message>
        <source>marked hot</source>
        <translation>با نشان گرم</translation>
    </message>
    <message>
        <source>The framed marks are wrong. An arrow shows a winning move.</source>
        <translation>نشان‌های قاب‌دار نادرست‌اند. پیکان یک حرکت برنده را نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Right so far. Cold squares still to find: %1.</source>
        <translation>تا اینجا درست است. خانه‌های سرد باقی‌مانده: %1.</translation>
    </message>
    <message>
        <source>Right: you have found them all.</source>
        <translation>درست است: همه را پیدا کردید.</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>شیب</translation>
    </message>
    <message>
        <source>Right: your line runs along the points.</source>
        <translation>درست است: خط شما روی نقطه‌ها افتاده است.</translation>
    </message>
    <message>
        <source>Your line is too steep.</source>
        <translation>شیب خط شما زیاد است.</translation>
    </message>
    <message>
        <source>Your line is not steep enough.</source>
        <translation>شیب خط شما کم است.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>شما</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>رایانه</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>نوبت شما</translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation>نوبت شما، در نقش %1</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>نوبت %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>شما بردید!</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 برد</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>با بهترین بازی، شما می‌برید.</translation>
    </message>
    <message>
        <source>%1 can win, whatever the other does.</source>
        <translation>‏%1 می‌تواند ببرد، حریف هر کاری بکند.</translation>
    </message>
    <message>
        <source>Last move: %1.</source>
        <translation>آخرین حرکت: %1.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>حرکت</translation>
    </message>
    <message>
        <source>Take from %1</source>
        <translation>برداشتن از %1</translation>
    </message>
    <message>
        <source>That is not a move.</source>
        <translation>این حرکت مجاز نیست.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>واگرد</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>بازی جدید</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>بازی با رایانه</translation>
    </message>
    <message>
        <source>Play a neighbour</source>
        <translation>بازی با بغل‌دستی</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>تلاش دوباره</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>درست است: این حرکت برنده است.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>خوب بازی کردید!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>این بار نشد.</translation>
    </message>
    <message>
        <source>That ends the game, and you do not win it.</source>
        <translation>این حرکت بازی را تمام می‌کند و شما برنده نیستید.</translation>
    </message>
    <message>
        <source>The computer answers %1. Now you cannot win.</source>
        <translation>رایانه با %1 پاسخ می‌دهد. حالا نمی‌توانید ببرید.</translation>
    </message>
    <message>
        <source>A winning move: %1.</source>
        <translation>یک حرکت برنده: %1.</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>در برابر بهترین بازی هیچ حرکتی برنده نیست.</translation>
    </message>
    <message>
        <source>only a picture</source>
        <translation>فقط تصویر</translation>
    </message>
    <message>
        <source>No pupil can do the task of step %1, as no move wins there.</source>
        <translation>هیچ دانش‌آموزی نمی‌تواند تکلیف گام %1 را انجام دهد، چون آنجا هیچ حرکتی نمی‌برد.</translation>
    </message>
    <message>
        <source>Still to do: step %1.</source>
        <translation>هنوز مانده: گام %1.</translation>
    </message>
    <message>
        <source>The computer answers %1, and wins.</source>
        <translation>رایانه با حرکت %1 پاسخ می‌دهد و می‌برد.</translation>
    </message>
</context>
<context>
    <name>PairingCount</name>
    <message>
        <source>This census takes at most %1 free squares.</source>
        <translation>این سرشماری حداکثر %1 خانهٔ آزاد را می‌پذیرد.</translation>
    </message>
    <message>
        <source>Positions that can arise</source>
        <translation>وضعیت‌های ممکن</translation>
    </message>
    <message>
        <source>The simple check says “win”</source>
        <translation>بررسی ساده می‌گوید «برد»</translation>
    </message>
    <message>
        <source>… and is wrong</source>
        <translation>… و اشتباه می‌کند</translation>
    </message>
    <message>
        <source>The careful check says “win”</source>
        <translation>بررسی دقیق می‌گوید «برد»</translation>
    </message>
    <message>
        <source>Paired by a half turn</source>
        <translation>جفت‌شده با نیم‌دور</translation>
    </message>
    <message>
        <source>Kept by a quarter turn</source>
        <translation>بدون تغییر با ربع‌دور</translation>
    </message>
    <message>
        <source>Does pairing work?</source>
        <translation>آیا جفت کردن جواب می‌دهد؟</translation>
    </message>
    <message>
        <source>Give a board, as in 4x5.</source>
        <translation>یک صفحه بدهید، مانند ⁦4x5⁩.</translation>
    </message>
    <message>
        <source>A simple check says that you win if some move leaves a board that looks the same after a half turn. It is wrong %1 times out of %2. A careful check also makes sure that no domino is its own twin.</source>
        <translation>بررسی ساده می‌گوید اگر حرکتی صفحه‌ای به جا بگذارد که پس از نیم‌دور همان شکل را دارد، می‌برید. این بررسی %1 بار از %2 بار اشتباه می‌کند. بررسی دقیق این را هم می‌سنجد که هیچ دومینویی همزاد خودش نباشد.</translation>
    </message>
</context>
<context>
    <name>PanelWords</name>
    <message>
        <source>Chart</source>
        <translation>نمودار</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>جدول</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>گراف</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>چرا؟</translation>
    </message>
    <message>
        <source>Grundy</source>
        <translation>گراندی</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>رقم‌ها</translation>
    </message>
    <message>
        <source>y/x against n</source>
        <translation>‏⁦y/x⁩ بر حسب n</translation>
    </message>
    <message>
        <source>Histogram of y/x</source>
        <translation>بافت‌نگار ⁦y/x⁩</translation>
    </message>
    <message>
        <source>Density of x</source>
        <translation>چگالی x</translation>
    </message>
    <message>
        <source>Cold squares</source>
        <translation>خانه‌های سرد</translation>
    </message>
    <message>
        <source>Height above the beam</source>
        <translation>ارتفاع از پرتو</translation>
    </message>
</context>
<context>
    <name>ParityWords</name>
    <message>
        <source>The lost words have an even number of ones.</source>
        <translation>در واژه‌های بازنده تعداد یک‌ها زوج است.</translation>
    </message>
    <message>
        <source>In the lost words all digits are equal.</source>
        <translation>در واژه‌های بازنده همهٔ رقم‌ها برابرند.</translation>
    </message>
    <message>
        <source>The lost words end in 0, and all their other digits are equal.</source>
        <translation>واژه‌های بازنده به 0 ختم می‌شوند و بقیهٔ رقم‌هایشان برابرند.</translation>
    </message>
    <message>
        <source>Only the word of zeros is lost.</source>
        <translation>فقط واژه‌ای که همه‌اش صفر است بازنده است.</translation>
    </message>
    <message>
        <source>No simple test of the word is known here.</source>
        <translation>اینجا آزمون ساده‌ای برای واژه شناخته نشده است.</translation>
    </message>
    <message>
        <source>Cut the word into three blocks: its last two digits, the two before them, and the rest. It is lost if no block mixes 0 and 1, and none or two of the blocks are ones.</source>
        <translation>واژه را سه تکه کنید: دو رقم آخر، دو رقم پیش از آن‌ها، و بقیه. اگر در هیچ تکه‌ای 0 و 1 با هم نباشند و تعداد تکه‌های 1 صفر یا دو باشد، واژه بازنده است.</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>Export</source>
        <translation>صدور</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>پهنا</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>رنگ‌ها</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>روشن</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>تیره</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>کنتراست بالا</translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation>سیاه و سفید</translation>
    </message>
    <message>
        <source>The marks of Why and of the hint</source>
        <translation>علامت‌های «چرا؟» و راهنمایی</translation>
    </message>
    <message>
        <source>The step’s caption</source>
        <translation>زیرنویس گام</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>ذخیره…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
</context>
<context>
    <name>Piles</name>
    <message>
        <source>Wythoff with more piles</source>
        <translation>ویتهوف با کپه‌های بیشتر</translation>
    </message>
    <message>
        <source>The queen’s game with three piles or more, where no formula is known.</source>
        <translation>بازی وزیر با سه کپه یا بیشتر، که فرمولی برایش شناخته نشده است.</translation>
    </message>
    <message>
        <source>Click a counter, then any other piles to take as many from, then Move.</source>
        <translation>روی یک مهره کلیک کنید، بعد روی هر کپهٔ دیگری که می‌خواهید همان تعداد از آن بردارید، و سپس «حرکت» را بزنید.</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 3,4,5.</source>
        <translation>اندازهٔ کپه‌ها را بنویسید، مانند ⁦3,4,5⁩.</translation>
    </message>
    <message>
        <source>Click more piles, or Move.</source>
        <translation>روی کپه‌های دیگر کلیک کنید، یا «حرکت» را بزنید.</translation>
    </message>
    <message>
        <source>A slice</source>
        <translation>یک برش</translation>
    </message>
    <message>
        <source>Let pile 1 be x and pile 2 be y, and keep the others as they are. The discs are the lost positions, and the queen stands on the present one. With the other piles empty, the discs form Wythoff’s two beams.</source>
        <translation>کپهٔ 1 را x و کپهٔ 2 را y بگیرید و بقیه را همان‌طور نگه دارید. دایره‌ها وضعیت‌های بازنده‌اند و وزیر وضعیت کنونی است. اگر کپه‌های دیگر خالی باشند، دایره‌ها همان دو پرتو ویتهوف‌اند.</translation>
    </message>
    <message>
        <source>To win, take %1.</source>
        <translation>برای بردن، %1 بردارید.</translation>
    </message>
    <message>
        <source>With this many piles the game must be searched, and no pile may hold more than %1.</source>
        <translation>با این تعداد کپه باید بازی را جست‌وجو کرد، و هیچ کپه‌ای نباید بیش از %1 مهره داشته باشد.</translation>
    </message>
    <message>
        <source>Take turns to pick one pile or several, and take the same number of counters from each.</source>
        <translation>به نوبت یک یا چند کپه را انتخاب کنید و از هر کدام به یک تعداد مهره بردارید.</translation>
    </message>
    <message>
        <source>Whoever takes the last counter wins.</source>
        <translation>هر کس آخرین مهره را بردارد می‌برد.</translation>
    </message>
</context>
<context>
    <name>PilesWords</name>
    <message>
        <source>Each lost position is counted once, whatever the order of its piles, and the empty one counts too. For three piles or more, no formula for them is known.</source>
        <translation>هر وضعیت بازنده یک بار شمرده می‌شود، ترتیب کپه‌هایش هر چه باشد، و وضعیت خالی هم به حساب می‌آید. برای سه کپه یا بیشتر، فرمولی برای آن‌ها شناخته نشده است.</translation>
    </message>
    <message>
        <source>Lost for the player to move</source>
        <translation>باخت برای بازیکنی که نوبت اوست</translation>
    </message>
    <message>
        <source>Counters in all of them</source>
        <translation>مجموع مهره‌های همهٔ آن‌ها</translation>
    </message>
    <message>
        <source>How many positions are lost?</source>
        <translation>چند وضعیت بازنده است؟</translation>
    </message>
    <message>
        <source>Give the number of piles, and the largest pile.</source>
        <translation>تعداد کپه‌ها و اندازهٔ بزرگ‌ترین کپه را بدهید.</translation>
    </message>
</context>
<context>
    <name>PlanDialog</name>
    <message>
        <source>Save as PDF…</source>
        <translation>ذخیره به‌صورت PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>چاپ…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Steps to show and print</source>
        <translation>گام‌هایی که نمایش داده و چاپ می‌شوند</translation>
    </message>
    <message>
        <source>Start lesson 3</source>
        <translation>شروع درس 3</translation>
    </message>
</context>
<context>
    <name>PlanWords</name>
    <message>
        <source>The class sees</source>
        <translation>آنچه کلاس می‌بیند</translation>
    </message>
    <message>
        <source>Expected answer</source>
        <translation>پاسخ مورد انتظار</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>یادداشت‌ها</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>جمع‌بندی</translation>
    </message>
    <message>
        <source>%1, steps %2 to %3</source>
        <translation>‏%1، گام‌های %2 تا %3</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>دقیقه</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>کلاس</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>روی نمایشگر</translation>
    </message>
    <message>
        <source>learns the rules, and plays in pairs with a coin</source>
        <translation>قاعده‌ها را یاد می‌گیرد و دوبه‌دو با سکه بازی می‌کند</translation>
    </message>
    <message>
        <source>finds that the piles are the same game, and plays the computer</source>
        <translation>درمی‌یابد که کپه‌ها همان بازی‌اند و با رایانه بازی می‌کند</translation>
    </message>
    <message>
        <source>works back from the corner, and marks cold squares</source>
        <translation>از گوشه به عقب می‌رود و خانه‌های سرد را علامت می‌زند</translation>
    </message>
    <message>
        <source>runs the sieve, and looks for patterns in the table</source>
        <translation>غربال را اجرا می‌کند و در جدول دنبال الگو می‌گردد</translation>
    </message>
    <message>
        <source>guesses the slope, and meets the golden ratio</source>
        <translation>شیب را حدس می‌زند و با نسبت طلایی آشنا می‌شود</translation>
    </message>
    <message>
        <source>sees why, and wins with the formula</source>
        <translation>دلیل را می‌فهمد و با فرمول می‌برد</translation>
    </message>
    <message>
        <source>A 45-minute lesson</source>
        <translation>درس 45 دقیقه‌ای</translation>
    </message>
    <message>
        <source>Each pair of pupils needs a coin and a printed board, and each pupil a worksheet (File › Worksheet). Start lesson 3 and press F11. From then on Page Down does whatever comes next, and Page Up goes back.</source>
        <translation>هر دو دانش‌آموز یک سکه و یک صفحهٔ چاپی لازم دارند و هر دانش‌آموز یک کاربرگ (پرونده › کاربرگ). درس 3 را شروع کنید و ⁦F11⁩ را بزنید. از آن پس ⁦Page Down⁩ کار بعدی را انجام می‌دهد و ⁦Page Up⁩ به عقب برمی‌گردد.</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>Now it can copy each of your moves with the other queen.</source>
        <translation>حالا می‌تواند هر حرکت شما را با وزیر دیگر تکرار کند.</translation>
    </message>
    <message>
        <source>It has a winning answer to each of your moves from there.</source>
        <translation>از آنجا برای هر حرکت شما پاسخی برنده دارد.</translation>
    </message>
    <message>
        <source>Now you must make the last move.</source>
        <translation>حالا مجبورید آخرین حرکت را انجام دهید.</translation>
    </message>
    <message>
        <source>Wherever you go from there, it can reach the corner.</source>
        <translation>از آنجا هر کجا بروید، می‌تواند به گوشه برسد.</translation>
    </message>
    <message>
        <source>Wherever you go from there, it can reach %1, and you are just as stuck.</source>
        <translation>از آنجا هر کجا بروید، می‌تواند به %1 برسد و شما باز گیر می‌افتید.</translation>
    </message>
    <message>
        <source>That ends the game, and you lose it.</source>
        <translation>با این حرکت بازی تمام می‌شود و شما می‌بازید.</translation>
    </message>
    <message>
        <source>That move lets the opponent win.</source>
        <translation>این حرکت به حریف امکان بردن می‌دهد.</translation>
    </message>
    <message>
        <source>The computer answers %1, and wins.</source>
        <translation>رایانه با حرکت %1 پاسخ می‌دهد و می‌برد.</translation>
    </message>
    <message>
        <source>The computer answers %1.</source>
        <translation>رایانه با حرکت %1 پاسخ می‌دهد.</translation>
    </message>
    <message>
        <source>Whether that move wins is not known.</source>
        <translation>معلوم نیست این حرکت برنده است یا نه.</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>درست است: این حرکت برنده است.</translation>
    </message>
    <message>
        <source>No move wins from that square.</source>
        <translation>هیچ حرکتی از آن خانه برنده نیست.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>خوب بازی کردید!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>این بار نشد.</translation>
    </message>
    <message>
        <source>For example, after %1 it plays %2.</source>
        <translation>برای نمونه، پس از %1 حرکت %2 را بازی می‌کند.</translation>
    </message>
    <message>
        <source>Now the queens’ Grundy values cancel out. Whatever you change, it can make them cancel again.</source>
        <translation>اکنون مقدارهای گراندی وزیرها یکدیگر را خنثی می‌کنند. هر چه را تغییر دهید، می‌تواند دوباره خنثایشان کند.</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>You</source>
        <translation>شما</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>رایانه</translation>
    </message>
    <message>
        <source>Computer %1</source>
        <translation>رایانهٔ %1</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>بازیکن %1</translation>
    </message>
    <message>
        <source>beginner</source>
        <translation>مبتدی</translation>
    </message>
    <message>
        <source>casual</source>
        <translation>معمولی</translation>
    </message>
    <message>
        <source>strong</source>
        <translation>قوی</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>بی‌نقص</translation>
    </message>
</context>
<context>
    <name>PlotWords</name>
    <message>
        <source>pair number n</source>
        <translation>شمارهٔ جفت n</translation>
    </message>
    <message>
        <source>height above the nearest beam</source>
        <translation>ارتفاع از نزدیک‌ترین پرتو</translation>
    </message>
    <message>
        <source>the beam</source>
        <translation>پرتو</translation>
    </message>
    <message>
        <source>y/x for x from %1 to %2</source>
        <translation>‏⁦y/x⁩ برای x از %1 تا %2</translation>
    </message>
    <message>
        <source>share of pairs, %</source>
        <translation>سهم جفت‌ها، درصد</translation>
    </message>
    <message>
        <source>density of the x values</source>
        <translation>چگالی مقدارهای x</translation>
    </message>
    <message>
        <source>x; the density is %1 at %2</source>
        <translation>‏x؛ چگالی در %2 برابر %1 است</translation>
    </message>
    <message>
        <source>the bound 1/φ</source>
        <translation>کران ⁦1/φ⁩</translation>
    </message>
    <message>
        <source>This view needs the cold squares and the beams, which are hidden.</source>
        <translation>این نما به خانه‌های سرد و پرتوها نیاز دارد که پنهان‌اند.</translation>
    </message>
    <message>
        <source>pile x</source>
        <translation>کپهٔ x</translation>
    </message>
    <message>
        <source>pile y</source>
        <translation>کپهٔ y</translation>
    </message>
    <message>
        <source>guess: slope %1</source>
        <translation>حدس: شیب %1</translation>
    </message>
    <message>
        <source>Answers are hidden. This view grows with the sieve, in Discover.</source>
        <translation>پاسخ‌ها نهفته‌اند. این نما در «کشف» همراه غربال رشد می‌کند.</translation>
    </message>
    <message>
        <source>slope about %1</source>
        <translation>شیب حدود %1</translation>
    </message>
    <message>
        <source>This view needs the cold squares in order, but a column may hold endlessly many.</source>
        <translation>این نما به خانه‌های سرد به‌ترتیب نیاز دارد، اما یک ستون ممکن است بی‌نهایت خانهٔ سرد داشته باشد.</translation>
    </message>
    <message>
        <source>%1 (points out of view: %2)</source>
        <translation>‏%1 (نقطه‌های بیرون از دید: %2)</translation>
    </message>
    <message>
        <source>No beam is known: there is none, or too little is solved to tell.</source>
        <translation>هیچ پرتوی شناخته نشده است: یا پرتوی نیست، یا بخش حل‌شده برای تشخیص آن کم است.</translation>
    </message>
    <message>
        <source>This view cannot show the compared rule: one of its columns may hold endlessly many cold squares.</source>
        <translation>این نما نمی‌تواند قاعدهٔ مقایسه‌شده را نشان دهد: یکی از ستون‌هایش ممکن است بی‌نهایت خانهٔ سرد داشته باشد.</translation>
    </message>
    <message>
        <source>This view cannot show the compared rule: no beam of it is known.</source>
        <translation>این نما نمی‌تواند قاعدهٔ مقایسه‌شده را نشان دهد: هیچ پرتوی از آن شناخته نشده است.</translation>
    </message>
    <message>
        <source>This view needs a beam, and none is known.</source>
        <translation>این نما به پرتو نیاز دارد، اما هیچ پرتوی شناخته نشده است.</translation>
    </message>
    <message>
        <source>For the compared rule, x runs from %1 to %2.</source>
        <translation>برای قاعدهٔ مقایسه‌شده، ⁦x⁩ از ⁦%1⁩ تا ⁦%2⁩ است.</translation>
    </message>
    <message>
        <source>The compared rule is not solved in the hatched part.</source>
        <translation>قاعدهٔ مقایسه‌شده در بخش هاشورخورده حل نشده است.</translation>
    </message>
    <message>
        <source>The Grundy values are not known in the hatched part.</source>
        <translation>مقدارهای گراندی در بخش هاشورخورده معلوم نیست.</translation>
    </message>
    <message>
        <source>pairs per column</source>
        <translation>تعداد جفت‌ها در هر ستون</translation>
    </message>
</context>
<context>
    <name>PositionFile</name>
    <message>
        <source>A line is longer than 8 MB: write one position on each line.</source>
        <translation>یکی از خط‌ها بیش از 8 مگابایت است: در هر خط یک وضعیت بنویسید.</translation>
    </message>
    <message>
        <source>%1 was passed over as a heading.</source>
        <translation>‏%1 عنوان به حساب آمد و نادیده گرفته شد.</translation>
    </message>
    <message>
        <source>No position was found: every line has words. Write two numbers on each line, such as 3,5.</source>
        <translation>وضعیتی پیدا نشد: همهٔ خط‌ها واژه دارند. در هر خط دو عدد بنویسید، مانند ⁦3,5⁩.</translation>
    </message>
    <message>
        <source>%1 was passed over as the number of rows.</source>
        <translation>%1 شمار سطرها بود و نادیده گرفته شد.</translation>
    </message>
    <message>
        <source>The file is not text in UTF-8. In a spreadsheet, save it as &quot;CSV UTF-8&quot;.</source>
        <translation>این پرونده متن ⁦UTF-8⁩ نیست. در صفحه‌گسترده، آن را با قالب «⁦CSV UTF-8⁩» ذخیره کنید.</translation>
    </message>
    <message>
        <source>%1 sums up the other rows, so it is no position.</source>
        <translation>‏%1 جمع‌بندی سطرهای دیگر است، پس وضعیت نیست.</translation>
    </message>
</context>
<context>
    <name>PositionSolver</name>
    <message>
        <source>Name a game and a position. The games are: %1.</source>
        <translation>یک بازی و یک وضعیت بدهید. بازی‌ها: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>The position is missing.</source>
        <translation>وضعیت داده نشده است.</translation>
    </message>
    <message>
        <source>Give either --with or --outcome, not both.</source>
        <translation>یا ⁦--with⁩ را بدهید یا ⁦--outcome⁩ را، نه هر دو را.</translation>
    </message>
    <message>
        <source>Each line is read as a board of its own. Join the rows of one board with |.</source>
        <translation>هر خط یک صفحهٔ جداگانه خوانده می‌شود. سطرهای یک صفحه را با ⁦|⁩ به هم بپیوندید.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>There is no such page: the last is page %1.</source>
        <translation>چنین صفحه‌ای نیست: آخرین صفحه %1 است.</translation>
    </message>
    <message>
        <source>No printer is set up. To get a PDF instead, choose File › Export.</source>
        <translation>چاپگری تنظیم نشده است. برای گرفتن ⁦PDF⁩، «پرونده › صدور» را برگزینید.</translation>
    </message>
</context>
<context>
    <name>ProofWords</name>
    <message>
        <source>Not settled: with pawns or imitation counts, the square alone does not fix the moves.</source>
        <translation>حل‌نشده: با سرباز یا شمار تقلید، خانه به‌تنهایی حرکت‌ها را تعیین نمی‌کند.</translation>
    </message>
    <message>
        <source>Not settled: a proof needs a linear formula, without too many cases.</source>
        <translation>حل‌نشده: اثبات به فرمولی خطی نیاز دارد که حالت‌هایش خیلی زیاد نباشد.</translation>
    </message>
    <message>
        <source>Not settled: no automaton was found that fits the squares below %1.</source>
        <translation>حل‌نشده: خودکاره‌ای پیدا نشد که با خانه‌های کمتر از %1 جور باشد.</translation>
    </message>
    <message>
        <source>Not settled: checking a guess would take too long.</source>
        <translation>حل‌نشده: بررسی یک حدس بیش از حد طول می‌کشد.</translation>
    </message>
    <message>
        <source>Proved for every square: an automaton of %1 states, which reads %2, tells cold from hot.</source>
        <translation>برای همهٔ خانه‌ها ثابت شده است: خودکاره‌ای با %1 حالت که %2 را می‌خواند، سرد را از گرم جدا می‌کند.</translation>
    </message>
    <message>
        <source>Not settled: it is not linear</source>
        <translation>حل‌نشده: خطی نیست</translation>
    </message>
    <message>
        <source>Proved for every square</source>
        <translation>برای همهٔ خانه‌ها ثابت شد</translation>
    </message>
    <message>
        <source>Not settled: no proof was found</source>
        <translation>حل‌نشده: اثباتی پیدا نشد</translation>
    </message>
    <message>
        <source>binary digits</source>
        <translation>رقم‌های دودویی</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>رقم‌های فیبوناچی</translation>
    </message>
    <message>
        <source>digits worth %1</source>
        <translation>رقم‌هایی با ارزش %1</translation>
    </message>
    <message>
        <source>Proved: the cold squares are just those where your claim holds.</source>
        <translation>ثابت شد: خانه‌های سرد دقیقاً همان‌هایی‌اند که ادعای شما در آن‌ها برقرار است.</translation>
    </message>
    <message>
        <source>Your claim is right for x, y &lt; %1. It is not proved.</source>
        <translation>ادعای شما برای ⁦x, y &lt; %1⁩ درست است، اما ثابت نشده است.</translation>
    </message>
    <message>
        <source>Your claim cannot be worked out at %1. Look for a division by zero, the root of a negative number, or a huge power.</source>
        <translation>ادعای شما را نمی‌توان در %1 حساب کرد. دنبال تقسیم بر صفر، جذر عدد منفی یا توانی بسیار بزرگ بگردید.</translation>
    </message>
    <message>
        <source>Your claim is wrong at %1: it leaves out that cold square.</source>
        <translation>ادعای شما در %1 نادرست است: آن خانهٔ سرد را جا می‌اندازد.</translation>
    </message>
    <message>
        <source>Your claim is wrong at %1: it holds there, but the square is hot.</source>
        <translation>ادعای شما در %1 نادرست است: آنجا برقرار است، اما خانه گرم است.</translation>
    </message>
</context>
<context>
    <name>QueenHelp</name>
    <message>
        <source>The game</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Two players take turns moving one queen: any distance left, down, or diagonally toward the corner. Whoever moves her into the corner wins.</source>
        <translation>دو بازیکن به نوبت یک وزیر را حرکت می‌دهند: هر چند خانه به چپ، به پایین یا قطری به سوی گوشه. هر کس آن را به گوشه برساند می‌برد.</translation>
    </message>
    <message>
        <source>The same game with piles</source>
        <translation>همان بازی با کپه‌ها</translation>
    </message>
    <message>
        <source>The square (x, y) is two piles of counters. Take any number from one pile, or the same number from both. Whoever takes the last counter wins.</source>
        <translation>خانهٔ ⁦(x, y)⁩ یعنی دو کپه مهره. از یک کپه هر تعداد که می‌خواهید بردارید، یا از هر دو به یک تعداد. هر کس آخرین مهره را بردارد می‌برد.</translation>
    </message>
    <message>
        <source>Cold and hot</source>
        <translation>سرد و گرم</translation>
    </message>
    <message>
        <source>A square is cold if the player who must move from it loses against best play, and hot if that player can win. To win, always move to a cold square.</source>
        <translation>خانه سرد است اگر بازیکنی که آنجا نوبت اوست در برابر بهترین بازی ببازد، و گرم است اگر بتواند ببرد. برای بردن، همیشه به خانه‌ای سرد بروید.</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>روی صفحه</translation>
    </message>
    <message>
        <source>Small dots are your legal moves, blue discs are cold squares, and rings are winning moves. Click a dot to move. Hide answers takes the discs and rings away.</source>
        <translation>نقطه‌های کوچک حرکت‌های مجاز شما، دایره‌های آبی خانه‌های سرد و حلقه‌ها حرکت‌های برنده‌اند. برای حرکت روی یک نقطه کلیک کنید. «نهفتن پاسخ‌ها» دایره‌ها و حلقه‌ها را برمی‌دارد.</translation>
    </message>
    <message>
        <source>Three modes</source>
        <translation>سه حالت</translation>
    </message>
    <message>
        <source>In Play a click moves the queen. In Explore it inspects a square. In Discover it marks your guess. The Lessons menu has six guided tours.</source>
        <translation>در «بازی» کلیک وزیر را حرکت می‌دهد. در «کاوش» خانه را وارسی می‌کند. در «کشف» حدس شما را علامت می‌زند. منوی «درس‌ها» شش آموزش گام‌به‌گام دارد.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>کلیدهای جهت</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift ten squares; with Ctrl the view</source>
        <translation>حرکت مکان‌نما؛ با Shift ده خانه؛ با Ctrl حرکت نما</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>‏Enter یا فاصله</translation>
    </message>
    <message>
        <source>Click at the cursor</source>
        <translation>کلیک در محل مکان‌نما</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>⁦Shift+Enter⁩</translation>
    </message>
    <message>
        <source>Drop the queen at the cursor, even on another queen</source>
        <translation>گذاشتن وزیر در محل مکان‌نما، حتی روی وزیری دیگر</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>کشیدن</translation>
    </message>
    <message>
        <source>Pan, or move the queen</source>
        <translation>جابه‌جایی نما یا حرکت وزیر</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>چرخ ماوس یا دو انگشت</translation>
    </message>
    <message>
        <source>Zoom; with Shift tenfold</source>
        <translation>بزرگ‌نمایی؛ با Shift ده برابر</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>دکمهٔ راست</translation>
    </message>
    <message>
        <source>Drag for an arrow, click for a circle</source>
        <translation>کشیدن برای پیکان، کلیک برای دایره</translation>
    </message>
    <message>
        <source>On the chart</source>
        <translation>روی نمودار</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>چپ، راست</translation>
    </message>
    <message>
        <source>Select the previous or the next pair</source>
        <translation>انتخاب جفت قبلی یا بعدی</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>بالا، پایین</translation>
    </message>
    <message>
        <source>Turn the guess line</source>
        <translation>چرخاندن خط حدس</translation>
    </message>
    <message>
        <source>On the counters</source>
        <translation>روی مهره‌ها</translation>
    </message>
    <message>
        <source>Choose the pile</source>
        <translation>انتخاب کپه</translation>
    </message>
    <message>
        <source>Choose how many; with Shift from both piles</source>
        <translation>انتخاب تعداد؛ با Shift از هر دو کپه</translation>
    </message>
    <message>
        <source>Take them</source>
        <translation>برداشتن آن‌ها</translation>
    </message>
</context>
<context>
    <name>QueenPageWords</name>
    <message>
        <source>A chart of the cold squares</source>
        <translation>نمودار خانه‌های سرد</translation>
    </message>
    <message>
        <source>%1 in Fibonacci digits</source>
        <translation>‏%1 با رقم‌های فیبوناچی</translation>
    </message>
    <message>
        <source>Tap a counter to take it and all after it. Then tap one in the other pile, or Move.</source>
        <translation>روی یک مهره بزنید تا آن و همهٔ مهره‌های پس از آن برداشته شوند. سپس روی مهره‌ای از کپهٔ دیگر، یا روی «حرکت» بزنید.</translation>
    </message>
    <message>
        <source>Type how many to take.</source>
        <translation>بنویسید چند تا برمی‌دارید.</translation>
    </message>
    <message>
        <source>Tap a square that the queen can reach.</source>
        <translation>روی خانه‌ای بزنید که وزیر به آن می‌رسد.</translation>
    </message>
    <message>
        <source>Tap a queen, and then a square that she can reach.</source>
        <translation>روی یک وزیر بزنید و سپس روی خانه‌ای که به آن می‌رسد.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>صفحه</translation>
    </message>
    <message>
        <source>The cold squares lie along two beams.</source>
        <translation>خانه‌های سرد در امتداد دو پرتو قرار دارند.</translation>
    </message>
    <message>
        <source>Block the other player: tap dots to set pawns, or Move to set no more.</source>
        <translation>راه حریف را ببندید: برای گذاشتن سرباز روی نقطه‌ها بزنید، یا اگر بس است «حرکت» را بزنید.</translation>
    </message>
</context>
<context>
    <name>QueenTasks</name>
    <message>
        <source>Marking cold squares needs a view of at most %1 squares across.</source>
        <translation>برای علامت زدن خانه‌های سرد، پهنای نما باید حداکثر %1 خانه باشد.</translation>
    </message>
    <message>
        <source>Whether you have found them all is not known: these squares are not all solved.</source>
        <translation>معلوم نیست همه را پیدا کرده‌اید یا نه: بعضی از این خانه‌ها حل نشده‌اند.</translation>
    </message>
    <message>
        <source>Right: you have found them all.</source>
        <translation>درست است: همه را پیدا کردید.</translation>
    </message>
    <message numerus="yes">
        <source>Right so far, with %n cold square(s) still to find.</source>
        <translation>
            <numerusform>تا اینجا درست است؛ %n خانهٔ سرد دیگر مانده است.</numerusform>
        </translation>
    </message>
    <message>
        <source>First switch on the chart’s guess line, and drag it.</source>
        <translation>اول «شیب را حدس بزنید» را در نمودار روشن کنید و خط را بکشید.</translation>
    </message>
    <message>
        <source>Whether your line is right is not known: no beam has been found.</source>
        <translation>معلوم نیست خط شما درست است یا نه: پرتوی پیدا نشده است.</translation>
    </message>
    <message>
        <source>Right: your line runs along the points.</source>
        <translation>درست است: خط شما روی نقطه‌ها افتاده است.</translation>
    </message>
    <message>
        <source>Your line is too steep.</source>
        <translation>شیب خط شما زیاد است.</translation>
    </message>
    <message>
        <source>Your line is not steep enough.</source>
        <translation>شیب خط شما کم است.</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>در آغاز بازی: %1</translation>
    </message>
</context>
<context>
    <name>RandomTurnsWords</name>
    <message>
        <source>%1: lowest chance</source>
        <translation>%1: کمترین احتمال</translation>
    </message>
    <message>
        <source>%1: highest chance</source>
        <translation>%1: بیشترین احتمال</translation>
    </message>
    <message>
        <source>Suppose that a coin picks who moves each time; the table gives Left’s chance. In %1 of the %2 games where Left has a choice and a win, the move with the best chance loses when turns alternate.</source>
        <translation>فرض کنید هر بار پرتاب سکه تعیین کند چه کسی حرکت کند؛ جدول احتمال برد بازیکن چپ را نشان می‌دهد. در %1 بازی از %2 بازی‌ای که چپ در آن‌ها هم انتخاب دارد و هم راه برد، حرکتی که بیشترین احتمال را دارد در بازیِ نوبتی می‌بازد.</translation>
    </message>
    <message>
        <source>Left has a choice and a win</source>
        <translation>چپ هم انتخاب دارد و هم راه برد</translation>
    </message>
    <message>
        <source>The best chance is a losing move</source>
        <translation>بیشترین احتمال مال حرکتی بازنده است</translation>
    </message>
    <message>
        <source>A losing move ties for the best chance</source>
        <translation>حرکتی بازنده در بیشترین احتمال شریک است</translation>
    </message>
    <message>
        <source>What if a coin picks the mover?</source>
        <translation>اگر سکه نوبت را تعیین کند چه؟</translation>
    </message>
    <message>
        <source>%1: values with that chance</source>
        <translation>%1: ارزش‌هایی با همین احتمال</translation>
    </message>
</context>
<context>
    <name>ReadingWords</name>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>پروندهٔ %1 وجود ندارد.</translation>
    </message>
    <message>
        <source>%1 is a folder: name a file.</source>
        <translation>‏%1 پوشه است: نام یک پرونده را بدهید.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read: check its permissions.</source>
        <translation>پروندهٔ %1 خوانده نمی‌شود: مجوزهای آن را بررسی کنید.</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>sum</source>
        <translation>جمع</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Take %1 from both piles, to reach %2.</source>
        <translation>از هر دو کپه %1 مهره بردارید تا به %2 برسید.</translation>
    </message>
    <message>
        <source>Take %1 from pile %2, to reach %3.</source>
        <translation>از کپهٔ %2 تعداد %1 مهره بردارید تا به %3 برسید.</translation>
    </message>
    <message>
        <source>Take %1 from x and %2 from y, to reach %3.</source>
        <translation>‏%1 مهره از x و %2 مهره از y بردارید تا به %3 برسید.</translation>
    </message>
    <message>
        <source>There is no move from here, so the player to move has lost.</source>
        <translation>از اینجا حرکتی وجود ندارد، پس بازیکنی که نوبت اوست باخته است.</translation>
    </message>
    <message>
        <source>The opponent’s pawns can block all its cold options: %1.</source>
        <translation>سربازهای حریف می‌توانند همهٔ گزینه‌های سرد آن را سد کنند: %1.</translation>
    </message>
    <message>
        <source>No move from here wins (there are %1): the opponent can answer each, if need be by imitating.</source>
        <translation>هیچ حرکتی از اینجا برنده نیست (%1 حرکت وجود دارد): حریف برای هر کدام پاسخی دارد، اگر لازم باشد با تقلید.</translation>
    </message>
    <message>
        <source>None of its options is cold (there are %1), so every move hands the opponent a win.</source>
        <translation>هیچ‌یک از گزینه‌هایش سرد نیست (%1 گزینه دارد)، پس هر حرکتی برد را به حریف می‌دهد.</translation>
    </message>
    <message>
        <source>There is no move from here, so in misère play the player to move has won.</source>
        <translation>از اینجا حرکتی وجود ندارد، پس در بازی وارون بازیکنی که نوبت اوست برده است.</translation>
    </message>
    <message>
        <source>The pawns cannot block all its cold options:</source>
        <translation>سربازها نمی‌توانند همهٔ گزینه‌های سرد آن را سد کنند:</translation>
    </message>
    <message>
        <source>The player to move can leave the opponent in a cold position:</source>
        <translation>بازیکنی که نوبت اوست می‌تواند حریف را در وضعیتی سرد بگذارد:</translation>
    </message>
    <message>
        <source>There are %1 such moves in all.</source>
        <translation>روی هم %1 حرکت از این نوع وجود دارد.</translation>
    </message>
    <message>
        <source>%1 is off the board</source>
        <translation>%1 بیرون از صفحه است</translation>
    </message>
    <message>
        <source>This rule’s board lacks its corner.</source>
        <translation>صفحهٔ این قاعده گوشه ندارد.</translation>
    </message>
    <message>
        <source>%1 is not known</source>
        <translation>%1 نامعلوم است</translation>
    </message>
    <message>
        <source>It lies beyond what has been solved.</source>
        <translation>بیرون از محدودهٔ حل‌شده است.</translation>
    </message>
    <message>
        <source>%1 is cold: the player to move loses</source>
        <translation>%1 سرد است: بازیکنی که نوبت اوست می‌بازد</translation>
    </message>
    <message>
        <source>%1 is hot: the player to move wins</source>
        <translation>%1 گرم است: بازیکنی که نوبت اوست می‌برد</translation>
    </message>
    <message>
        <source>Its value lies beyond the table computed so far.</source>
        <translation>مقدار آن بیرون از جدولی است که تاکنون محاسبه شده.</translation>
    </message>
    <message>
        <source>The mex</source>
        <translation>قاعدهٔ mex</translation>
    </message>
    <message>
        <source>A square’s Grundy value is the least that none of its options has, and cold means 0.</source>
        <translation>مقدار گراندی هر خانه کوچک‌ترین مقداری است که هیچ‌یک از گزینه‌هایش ندارد، و سرد یعنی 0.</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>اثبات</translation>
    </message>
    <message>
        <source>Each pair of digits leads it to the state written below. It ends in state %1, which means cold.</source>
        <translation>هر جفت رقم آن را به حالتی می‌برد که زیرش نوشته شده است. در حالت %1 می‌ایستد، که یعنی سرد.</translation>
    </message>
    <message>
        <source>Each pair of digits leads it to the state written below. It ends in state %1, which means hot.</source>
        <translation>هر جفت رقم آن را به حالتی می‌برد که زیرش نوشته شده است. در حالت %1 می‌ایستد، که یعنی گرم.</translation>
    </message>
    <message>
        <source>The later digits cannot change that, and are left out.</source>
        <translation>رقم‌های بعدی نمی‌توانند این را تغییر دهند و نشان داده نشده‌اند.</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>The window takes piles of up to %1 digits.</source>
        <translation>پنجره کپه‌هایی با حداکثر %1 رقم را می‌پذیرد.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>بازی تمام شده است.</translation>
    </message>
    <message>
        <source>Move %1 is illegal.</source>
        <translation>حرکت %1 مجاز نیست.</translation>
    </message>
    <message>
        <source>Its places must be on the board, and in ascending order.</source>
        <translation>جاهای آن باید روی صفحه و به ترتیب صعودی باشند.</translation>
    </message>
    <message>
        <source>The window takes cakes of up to %1 squares in all.</source>
        <translation>پنجره کیک‌هایی با حداکثر %1 خانه در مجموع را می‌پذیرد.</translation>
    </message>
    <message>
        <source>A game can have at most %1 moves. To go on, choose Edit and then “Play from here”.</source>
        <translation>یک بازی حداکثر %1 حرکت می‌تواند داشته باشد. برای ادامه، «ویرایش» و سپس «بازی از اینجا» را انتخاب کنید.</translation>
    </message>
</context>
<context>
    <name>RenderWords</name>
    <message>
        <source>This kind of picture does not take %1.</source>
        <translation>این نوع تصویر ⁦%1⁩ را نمی‌پذیرد.</translation>
    </message>
    <message>
        <source>Name a saved game of the gallery, or else the game with --game and the position with --position.</source>
        <translation>یک بازی ذخیره‌شده از «بازی‌های بیشتر» را نام ببرید، یا بازی را با ⁦--game⁩ و وضعیت را با ⁦--position⁩ بدهید.</translation>
    </message>
    <message>
        <source>%1 has no thermographs: they are for games in which the sides have moves of their own, such as domineering.</source>
        <translation>‏%1 دمانگاشت ندارد: دمانگاشت برای بازی‌هایی است که هر طرف حرکت‌های خودش را دارد، مانند ⁦domineering⁩.</translation>
    </message>
    <message>
        <source>The position’s value is not known.</source>
        <translation>مقدار این وضعیت معلوم نیست.</translation>
    </message>
    <message>
        <source>With --game, render a position, a thermograph or a worksheet.</source>
        <translation>با ⁦--game⁩ از ⁦render position⁩، ⁦render thermograph⁩ یا ⁦render worksheet⁩ استفاده کنید.</translation>
    </message>
    <message>
        <source>Misère play has no values, and so no thermographs.</source>
        <translation>بازی وارون ارزش ندارد، و بنابراین دمانگاشت هم ندارد.</translation>
    </message>
</context>
<context>
    <name>ResultCode</name>
    <message>
        <source>A list of results holds at most %1 rows.</source>
        <translation>فهرست نتیجه‌ها حداکثر %1 سطر دارد.</translation>
    </message>
    <message>
        <source>There is no code.</source>
        <translation>کدی نیست.</translation>
    </message>
    <message>
        <source>%1 is no code, as no code has the character %2.</source>
        <translation>‏%1 کد نیست، چون هیچ کدی نویسهٔ %2 را ندارد.</translation>
    </message>
    <message>
        <source>%1 is mistyped: its length is %2, and that of this lesson’s codes is %3.</source>
        <translation>‏%1 اشتباه نوشته شده است: طولش %2 است و طول کدهای این درس %3.</translation>
    </message>
    <message>
        <source>%1 is mistyped: a character is wrong.</source>
        <translation>‏%1 اشتباه نوشته شده است: یک نویسه نادرست است.</translation>
    </message>
    <message>
        <source>%1 was made by a newer version of the program.</source>
        <translation>‏%1 با نسخهٔ تازه‌تری از برنامه ساخته شده است.</translation>
    </message>
    <message>
        <source>%1 belongs to another lesson, or to this one before its tasks were changed.</source>
        <translation>‏%1 از درس دیگری است، یا از همین درس پیش از تغییر تکلیف‌هایش.</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Mark results</source>
        <translation>بررسی نتیجه‌ها</translation>
    </message>
    <message>
        <source>&amp;Lesson:</source>
        <translation>درس:</translation>
    </message>
    <message>
        <source>Names and codes</source>
        <translation>نام‌ها و کدها</translation>
    </message>
    <message>
        <source>Paste the names and codes here, one pupil on each line.</source>
        <translation>نام‌ها و کدها را اینجا بچسبانید، هر دانش‌آموز در یک سطر.</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>باز کردن پرونده…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>نتیجه‌ها</translation>
    </message>
    <message>
        <source>Hardest:</source>
        <translation>سخت‌ترین‌ها:</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>ذخیره…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
</context>
<context>
    <name>RuleCard</name>
    <message>
        <source>The rule’s name</source>
        <translation>نام قاعده</translation>
    </message>
    <message>
        <source>Misère</source>
        <translation>وارون</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>مقایسه با</translation>
    </message>
</context>
<context>
    <name>SetupCard</name>
    <message>
        <source>Set up a position</source>
        <translation>چیدن یک وضعیت</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>وضعیت</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>بازی از اینجا</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>لغو</translation>
    </message>
    <message>
        <source>Write it as text</source>
        <translation>نوشتن به‌صورت متن</translation>
    </message>
</context>
<context>
    <name>SheetPictureWords</name>
    <message>
        <source>Number</source>
        <translation>عدد</translation>
    </message>
    <message>
        <source>Fibonacci digits</source>
        <translation>رقم‌های فیبوناچی</translation>
    </message>
</context>
<context>
    <name>SheetWords</name>
    <message>
        <source>On paper, circle the cold squares.</source>
        <translation>روی کاغذ، دور خانه‌های سرد دایره بکشید.</translation>
    </message>
    <message>
        <source>On paper, draw the line with a ruler.</source>
        <translation>روی کاغذ، خط را با خط‌کش بکشید.</translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message>
        <source>Answer key: %1</source>
        <translation>پاسخ‌نامه: %1</translation>
    </message>
    <message>
        <source>Level %1, version %2</source>
        <translation>سطح %1، نسخهٔ %2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>نام: %1</translation>
    </message>
</context>
<context>
    <name>SlideCard</name>
    <message>
        <source>Start again</source>
        <translation>شروع دوباره</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>بستن درس</translation>
    </message>
</context>
<context>
    <name>SolutionWords</name>
    <message>
        <source>Who wins is not known.</source>
        <translation>معلوم نیست چه کسی می‌برد.</translation>
    </message>
    <message>
        <source>Other moves may win too.</source>
        <translation>شاید حرکت‌های دیگری هم برنده باشند.</translation>
    </message>
</context>
<context>
    <name>StartWords</name>
    <message>
        <source>Rows</source>
        <translation>سطرها</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>ستون‌ها</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>خانه‌ها</translation>
    </message>
    <message>
        <source>Piles</source>
        <translation>کپه‌ها</translation>
    </message>
    <message>
        <source>Largest pile</source>
        <translation>بزرگ‌ترین کپه</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>اندازه</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>بخش‌ها</translation>
    </message>
    <message>
        <source>Coins</source>
        <translation>سکه‌ها</translation>
    </message>
    <message>
        <source>Cakes: %1</source>
        <translation>کیک‌ها: %1</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>بخش‌ها: %1</translation>
    </message>
    <message>
        <source>Links: %1</source>
        <translation>پیوندها: %1</translation>
    </message>
    <message>
        <source>Coins: %1</source>
        <translation>سکه‌ها: %1</translation>
    </message>
</context>
<context>
    <name>StatusCard</name>
    <message>
        <source>Show every digit</source>
        <translation>نمایش همهٔ رقم‌ها</translation>
    </message>
    <message>
        <source>Take</source>
        <extracomment>Followed by a field for the amount, and the buttons &quot;from x&quot;, &quot;from y&quot; and &quot;from both&quot;.</extracomment>
        <translation>برداشتن</translation>
    </message>
    <message>
        <source>Amount to take</source>
        <translation>تعداد برداشت</translation>
    </message>
    <message>
        <source>from x</source>
        <translation>از x</translation>
    </message>
    <message>
        <source>from y</source>
        <translation>از y</translation>
    </message>
    <message>
        <source>from both</source>
        <translation>از هر دو</translation>
    </message>
    <message>
        <source>For unequal amounts type two numbers, such as 2 1.</source>
        <translation>برای مقدارهای نابرابر دو عدد بنویسید، مانند ⁦2 1⁩.</translation>
    </message>
    <message>
        <source>Review the moves</source>
        <translation>مرور حرکت‌ها</translation>
    </message>
    <message>
        <source>Done with pawns</source>
        <translation>پایان چیدن</translation>
    </message>
    <message>
        <source>Put the queen there</source>
        <translation>گذاشتن وزیر در آنجا</translation>
    </message>
    <message>
        <source>Start from here</source>
        <translation>شروع از اینجا</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>گام</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>چالش‌ها</translation>
    </message>
</context>
<context>
    <name>SubgraphsWords</name>
    <message>
        <source>This census takes at most %1 free links, and %2 in all.</source>
        <translation>این سرشماری حداکثر %1 پیوند آزاد، و روی هم %2 پیوند را می‌پذیرد.</translation>
    </message>
    <message>
        <source>Each set of the free links is a game of its own. In none of them is it better to move second, because a move never harms the one who makes it.</source>
        <translation>هر مجموعه از پیوندهای آزاد یک بازی جداست. در هیچ‌کدام دوم بودن بهتر نیست، چون حرکت هرگز به زیان کسی که آن را انجام می‌دهد نیست.</translation>
    </message>
    <message>
        <source>Sets of links</source>
        <translation>مجموعه‌های پیوندها</translation>
    </message>
    <message>
        <source>Cut wins, whoever starts</source>
        <translation>قطع‌کننده می‌برد، هر کس شروع کند</translation>
    </message>
    <message>
        <source>Whoever starts wins</source>
        <translation>هر کس شروع کند می‌برد</translation>
    </message>
    <message>
        <source>Short wins, whoever starts</source>
        <translation>وصل‌کننده می‌برد، هر کس شروع کند</translation>
    </message>
    <message>
        <source>Who wins with fewer links?</source>
        <translation>با پیوندهای کمتر چه کسی می‌برد؟</translation>
    </message>
    <message>
        <source>Give a small network.</source>
        <translation>یک شبکهٔ کوچک بدهید.</translation>
    </message>
</context>
<context>
    <name>Subtraction</name>
    <message>
        <source>Say which amounts a move may take, each from 1 to %1, as in subtract:1,2,3,4.</source>
        <translation>بگویید در هر حرکت چه تعدادهایی می‌توان برداشت، هر کدام از 1 تا %1، مانند ⁦subtract:1,2,3,4⁩.</translation>
    </message>
    <message>
        <source>The counting race</source>
        <translation>مسابقهٔ شمارش</translation>
    </message>
    <message>
        <source>Take just a few counters at a time, and get the last.</source>
        <translation>هر بار فقط چند مهره بردارید و آخری را به دست آورید.</translation>
    </message>
    <message>
        <source>Write the sizes of the piles, as in 23 or 7,9.</source>
        <translation>اندازهٔ کپه‌ها را بنویسید، مانند 23 یا ⁦7,9⁩.</translation>
    </message>
    <message>
        <source>You may take</source>
        <translation>تعدادهای مجاز</translation>
    </message>
    <message>
        <source>Take from one pile only.</source>
        <translation>فقط از یک کپه بردارید.</translation>
    </message>
    <message>
        <source>You may take only: %1.</source>
        <translation>فقط این تعدادها را می‌توانید بردارید: %1.</translation>
    </message>
    <message>
        <source>A pattern that repeats</source>
        <translation>الگویی که تکرار می‌شود</translation>
    </message>
    <message>
        <source>With several piles, give each its value: the least of 0, 1, 2, … that no move from it reaches. Add the values in binary, without carrying, and move so that the sum is 0.</source>
        <translation>با چند کپه، مقدار هر کدام را پیدا کنید: کوچک‌ترین عدد از ⁦0, 1, 2, …⁩ که هیچ حرکتی از آن کپه به آن نمی‌رسد. مقدارها را در مبنای دو و بدون رقم نقلی جمع کنید و طوری حرکت کنید که حاصل 0 شود.</translation>
    </message>
    <message>
        <source>Here the player to move loses.</source>
        <translation>اینجا بازیکنی که نوبت اوست می‌بازد.</translation>
    </message>
    <message>
        <source>Here, to win, take %1.</source>
        <translation>اینجا برای بردن، %1 بردارید.</translation>
    </message>
    <message>
        <source>Work back from 0. A pile is lost for the player to move if no move leaves a lost pile. The lost piles begin %1.</source>
        <translation>از 0 به عقب بروید. یک کپه برای بازیکنی که نوبت اوست بازنده است اگر هیچ حرکتی کپه‌ای بازنده به جا نگذارد. نخستین کپه‌های بازنده این‌ها هستند: %1.</translation>
    </message>
    <message>
        <source>From %1 on, the pattern repeats every %2 counters. That is proved: a whole stretch as long as the largest move comes again.</source>
        <translation>از %1 به بعد، الگو هر %2 مهره یک بار تکرار می‌شود. این اثبات شده است: یک تکهٔ کامل به درازای بزرگ‌ترین حرکت دوباره می‌آید.</translation>
    </message>
    <message>
        <source>The values do not repeat in piles of up to %1.</source>
        <translation>مقدارها در %1 کپهٔ نخست تکرار نمی‌شوند.</translation>
    </message>
    <message>
        <source>Take turns to take counters from one pile. You may take only these amounts: %1.</source>
        <translation>به نوبت از یک کپه مهره بردارید. فقط این تعدادها را می‌توانید بردارید: %1.</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>هر کس آخرین حرکت را انجام دهد می‌برد.</translation>
    </message>
    <message>
        <source>Click a counter to take it and all after it in its pile. You may take: %1.</source>
        <translation>روی یک مهره کلیک کنید تا آن و همهٔ مهره‌های پس از آن را در همان کپه بردارید. تعدادهای مجاز: %1.</translation>
    </message>
</context>
<context>
    <name>Sum</name>
    <message>
        <source>A sum has at most %1 parts.</source>
        <translation>هر مجموع حداکثر %1 بخش دارد.</translation>
    </message>
</context>
<context>
    <name>SumGame</name>
    <message>
        <source>Sums of values</source>
        <translation>مجموع مقدارها</translation>
    </message>
    <message>
        <source>Type any sum of games, see its value, and play it.</source>
        <translation>هر مجموعی از بازی‌ها را بنویسید، مقدارش را ببینید و آن را بازی کنید.</translation>
    </message>
    <message>
        <source>Each tree is a game. Choose one tree, and go down one branch from its top: Left to the left, and Right along a dashed branch to the right. Whoever has no branch left loses. Edit lets you type a sum of your own.</source>
        <translation>هر درخت یک بازی است. یک درخت را انتخاب کنید و از بالای آن یک شاخه پایین بروید: بازیکن چپ به سمت چپ، و بازیکن راست روی شاخهٔ خط‌چین به سمت راست. هر کس شاخه‌ای برایش نماند می‌بازد. با «ویرایش» می‌توانید مجموع خودتان را بنویسید.</translation>
    </message>
    <message>
        <source>Click a shaded box to move there.</source>
        <translation>روی یک کادر سایه‌دار کلیک کنید تا به آنجا بروید.</translation>
    </message>
    <message>
        <source>Write a sum as CGSuite does, as in {2|0} + ^* - 1/2. Its parts may be numbers, * and *2, ^ and v, +-1, Tiny(2), or {Left’s moves|Right’s moves}.</source>
        <translation>مجموع را به شیوهٔ ⁦CGSuite⁩ بنویسید، مانند ⁦{2|0} + ^* - 1/2⁩. بخش‌هایش می‌توانند عدد، ⁦*⁩ و ⁦*2⁩، ⁦^⁩ و ⁦v⁩، ⁦+-1⁩، ⁦Tiny(2)⁩ یا ⁦{a|b}⁩ باشند، که در آن ⁦a⁩ حرکت‌های بازیکن چپ است و ⁦b⁩ حرکت‌های بازیکن راست.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>چپ</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>راست</translation>
    </message>
    <message>
        <source>Left goes one step down to the left.</source>
        <translation>بازیکن چپ یک قدم به سمت چپ پایین می‌رود.</translation>
    </message>
    <message>
        <source>Right goes one step down to the right.</source>
        <translation>بازیکن راست یک قدم به سمت راست پایین می‌رود.</translation>
    </message>
    <message>
        <source>A part may also be a position of another game, as in nim(3) or domineering(2x3).</source>
        <translation>هر بخش می‌تواند وضعیتی از بازی دیگری هم باشد، مانند ⁦nim(3)⁩ یا ⁦domineering(2x3)⁩.</translation>
    </message>
</context>
<context>
    <name>Switching</name>
    <message>
        <source>The switching game</source>
        <translation>بازی قطع و وصل</translation>
    </message>
    <message>
        <source>One player joins A to B, and the other cuts links.</source>
        <translation>یک بازیکن A را به B وصل می‌کند و دیگری پیوندها را قطع می‌کند.</translation>
    </message>
    <message>
        <source>Short claims one free link each turn, and wins by joining A to B with claimed links. Cut removes one free link each turn, and wins by making that impossible.</source>
        <translation>وصل‌کننده در هر نوبت یک پیوند آزاد را می‌گیرد، و اگر با پیوندهای گرفته‌شده A را به B وصل کند می‌برد. قطع‌کننده در هر نوبت یک پیوند آزاد را حذف می‌کند، و اگر این کار را ناممکن کند می‌برد.</translation>
    </message>
    <message>
        <source>Click a free link.</source>
        <translation>روی یک پیوند آزاد کلیک کنید.</translation>
    </message>
    <message>
        <source>Write the links, with - for a free one and = for a claimed one, as in A-C C=D D-B, or bridgit:4.</source>
        <translation>پیوندها را بنویسید، با ⁦-⁩ برای آزاد و ⁦=⁩ برای گرفته‌شده، مانند ⁦A-C C=D D-B⁩ یا ⁦bridgit:4⁩.</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>وصل‌کننده</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>قطع‌کننده</translation>
    </message>
    <message>
        <source>Pick one link that is still free.</source>
        <translation>یک پیوند را که هنوز آزاد است انتخاب کنید.</translation>
    </message>
    <message>
        <source>Two trees</source>
        <translation>دو درخت</translation>
    </message>
    <message>
        <source>A tree is a set of links that joins some dots and has no loop. Claimed links count for every tree.</source>
        <translation>درخت مجموعه‌ای از پیوندهاست که چند نقطه را به هم وصل می‌کند و حلقه ندارد. پیوندهای گرفته‌شده برای همهٔ درخت‌ها به حساب می‌آیند.</translation>
    </message>
    <message>
        <source>Trees 1 and 2 share no link, and each joins the same dots, A and B among them. When Cut breaks one, Short mends it with a link of the other. So Short wins, whoever starts.</source>
        <translation>درخت‌های 1 و 2 پیوند مشترکی ندارند و هر دو نقطه‌های یکسانی را، از جمله A و B، به هم وصل می‌کنند. وقتی قطع‌کننده یکی را می‌بُرد، وصل‌کننده آن را با پیوندی از دیگری ترمیم می‌کند. پس وصل‌کننده برنده است، هر کس که شروع کند.</translation>
    </message>
    <message>
        <source>Trees 1 and 2 join the same dots, but one of them needs the dashed link, which is not there. It is as if Cut had just taken it. Whoever moves first wins: Short by mending the gap with a link of the other tree.</source>
        <translation>درخت‌های 1 و 2 نقطه‌های یکسانی را به هم وصل می‌کنند، اما یکی از آن‌ها به پیوند خط‌چین نیاز دارد که وجود ندارد. انگار قطع‌کننده همین حالا آن را برداشته است. هر کس اول حرکت کند می‌برد: وصل‌کننده با پر کردن شکاف با پیوندی از درخت دیگر.</translation>
    </message>
    <message>
        <source>Even with one more link from A to B, there are no two trees that share no link and join the same dots, A and B among them. So Cut wins, whoever starts.</source>
        <translation>حتی با یک پیوند دیگر از A به B هم دو درخت پیدا نمی‌شود که پیوند مشترک نداشته باشند و نقطه‌های یکسانی را، از جمله A و B، به هم وصل کنند. پس قطع‌کننده برنده است، هر کس که شروع کند.</translation>
    </message>
    <message>
        <source>Other moves may win too.</source>
        <translation>شاید حرکت‌های دیگری هم برنده باشند.</translation>
    </message>
    <message>
        <source>%1 and %2 would be two different dots. Write one dot in one way, or rename the other.</source>
        <translation>‏%1 و %2 دو نقطهٔ متفاوت به حساب می‌آیند. هر نقطه را همیشه یک‌جور بنویسید، یا نام دیگری را عوض کنید.</translation>
    </message>
</context>
<context>
    <name>TableExportDialog</name>
    <message>
        <source>Export</source>
        <translation>صدور</translation>
    </message>
    <message>
        <source>Start at n = 1, as the OEIS does for Wythoff’s pairs</source>
        <translation>شروع از ⁦n = 1⁩، مانند جفت‌های ویتهوف در OEIS</translation>
    </message>
</context>
<context>
    <name>TablePanel</name>
    <message>
        <source>Start at n</source>
        <translation>شروع از n</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>Cold positions</source>
        <translation>وضعیت‌های سرد</translation>
    </message>
    <message>
        <source>Double-click a number to see every digit.</source>
        <translation>برای دیدن همهٔ رقم‌ها روی عدد دوبار کلیک کنید.</translation>
    </message>
</context>
<context>
    <name>TaskBar</name>
    <message>
        <source>Your number</source>
        <translation>عدد شما</translation>
    </message>
    <message>
        <source>Type a number</source>
        <translation>یک عدد بنویسید</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>بررسی</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>تلاش دوباره</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>چالش بعدی</translation>
    </message>
    <message>
        <source>Back to the step</source>
        <translation>بازگشت به گام</translation>
    </message>
</context>
<context>
    <name>TerritoriesCount</name>
    <message>
        <source>The board may have up to %1 squares, all free.</source>
        <translation>صفحه می‌تواند حداکثر %1 خانه داشته باشد و همه باید آزاد باشند.</translation>
    </message>
    <message>
        <source>Alone in a region, an amazon can often use every free square, and on a strip she always can. But where squares touch only at corners, she may have to waste some.</source>
        <translation>آمازونی که در ناحیه‌ای تنهاست اغلب می‌تواند از همهٔ خانه‌های آزاد استفاده کند، و روی یک نوار همیشه می‌تواند. اما جایی که خانه‌ها فقط از گوشه به هم می‌رسند، شاید ناچار شود چند خانه را هدر بدهد.</translation>
    </message>
    <message>
        <source>Boards with one amazon</source>
        <translation>صفحه‌های دارای یک آمازون</translation>
    </message>
    <message>
        <source>She must waste a square</source>
        <translation>ناچار است خانه‌ای را هدر بدهد</translation>
    </message>
    <message>
        <source>2 × 3 boards where she must</source>
        <translation>صفحه‌های ⁦2 × 3⁩ که در آن‌ها ناچار است</translation>
    </message>
    <message>
        <source>Can an amazon use all her squares?</source>
        <translation>آیا آمازون می‌تواند از همهٔ خانه‌هایش استفاده کند؟</translation>
    </message>
    <message>
        <source>Give a board, as in 3x3. A strip counts the shorter ones too.</source>
        <translation>یک صفحه بدهید، مانند ⁦3x3⁩. برای یک نوار، نوارهای کوتاه‌تر هم شمرده می‌شوند.</translation>
    </message>
</context>
<context>
    <name>ThermographPlot</name>
    <message>
        <source>end of play</source>
        <translation>پایان بازی</translation>
    </message>
    <message>
        <source>tax</source>
        <translation>مالیات</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>دمانگاشت</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Wythoff’s game</source>
        <translation>بازی ویتهوف</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>از اینجا شروع کنید</translation>
    </message>
    <message>
        <source>Next steps</source>
        <translation>گام‌های بعدی</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>پیشرفته</translation>
    </message>
    <message>
        <source>Move the queen, and get her to the corner.</source>
        <translation>وزیر را حرکت دهید و به گوشه برسانید.</translation>
    </message>
</context>
<context>
    <name>Toads</name>
    <message>
        <source>Toads and Frogs</source>
        <translation>وزغ‌ها و قورباغه‌ها</translation>
    </message>
    <message>
        <source>Step and jump along a strip, and do not get stuck.</source>
        <translation>روی یک نوار قدم بردارید و بپرید، و گیر نیفتید.</translation>
    </message>
    <message>
        <source>Click the animal that is to move.</source>
        <translation>روی جانوری که باید حرکت کند کلیک کنید.</translation>
    </message>
    <message>
        <source>Write one row with t for a toad, f for a frog and . for an empty square, as in tt..ff</source>
        <translation>یک سطر بنویسید، با ⁦t⁩ برای وزغ، ⁦f⁩ برای قورباغه و ⁦.⁩ برای خانهٔ خالی، مانند ⁦tt..ff⁩</translation>
    </message>
    <message>
        <source>Left (toads)</source>
        <translation>چپ (وزغ‌ها)</translation>
    </message>
    <message>
        <source>Right (frogs)</source>
        <translation>راست (قورباغه‌ها)</translation>
    </message>
    <message>
        <source>Click a toad: they are solid, and face right.</source>
        <translation>روی یک وزغ کلیک کنید: وزغ‌ها توپر و رو به راست هستند.</translation>
    </message>
    <message>
        <source>Click a frog: they are hollow, and face left.</source>
        <translation>روی یک قورباغه کلیک کنید: قورباغه‌ها توخالی و رو به چپ هستند.</translation>
    </message>
    <message>
        <source>It can neither step nor jump.</source>
        <translation>نه می‌تواند قدم بردارد و نه بپرد.</translation>
    </message>
    <message>
        <source>A strip has one row, not %1.</source>
        <translation>نوار یک سطر دارد، نه %1 سطر.</translation>
    </message>
    <message>
        <source>Left’s toads go to the right, and Right’s frogs go to the left. An animal steps onto the next square if it is empty, or jumps over one of the other kind onto an empty square.</source>
        <translation>وزغ‌های بازیکن چپ به سمت راست می‌روند و قورباغه‌های بازیکن راست به سمت چپ. هر جانور اگر خانهٔ بعدی خالی باشد به آن قدم می‌گذارد، یا از روی یک جانور از نوع دیگر به خانه‌ای خالی می‌پرد.</translation>
    </message>
    <message>
        <source>Whoever cannot move loses.</source>
        <translation>هر کس نتواند حرکت کند می‌بازد.</translation>
    </message>
</context>
<context>
    <name>TurnCard</name>
    <message>
        <source>Review the moves</source>
        <translation>مرور حرکت‌ها</translation>
    </message>
</context>
<context>
    <name>TurtlesWords</name>
    <message>
        <source>Rows</source>
        <translation>ردیف‌ها</translation>
    </message>
    <message>
        <source>Lost for the player to move</source>
        <translation>باخت برای بازیکنی که نوبت اوست</translation>
    </message>
    <message>
        <source>Won for the player to move</source>
        <translation>برد برای بازیکنی که نوبت اوست</translation>
    </message>
    <message>
        <source>Coins away from a lost row: %1</source>
        <translation>با %1 سکه فاصله از ردیف بازنده</translation>
    </message>
    <message>
        <source>Fewest coins in a winning move: %1</source>
        <translation>کمترین تعداد سکه در حرکت برنده: %1</translation>
    </message>
    <message>
        <source>How far from a codeword?</source>
        <translation>چقدر تا کدواژه فاصله است؟</translation>
    </message>
    <message>
        <source>Give the number of coins.</source>
        <translation>تعداد سکه‌ها را بدهید.</translation>
    </message>
    <message>
        <source>The codewords are the lost rows: %2 of %1. A winning move may need more coins than the nearest codeword does, because tails cannot be turned alone.</source>
        <translation>کدواژه‌ها همان ردیف‌های بازنده‌اند: %2 از %1. حرکت برنده شاید به سکه‌های بیشتری از نزدیک‌ترین کدواژه نیاز داشته باشد، چون خط را نمی‌توان به‌تنهایی برگرداند.</translation>
    </message>
</context>
<context>
    <name>ValueReasons</name>
    <message>
        <source>The value is not known.</source>
        <translation>مقدار معلوم نیست.</translation>
    </message>
    <message>
        <source>This value is above 0, so Left wins, whoever starts.</source>
        <translation>این مقدار از 0 بزرگ‌تر است، پس هر کس شروع کند، بازیکن چپ می‌برد.</translation>
    </message>
    <message>
        <source>This value is below 0, so Right wins, whoever starts.</source>
        <translation>این مقدار از 0 کوچک‌تر است، پس هر کس شروع کند، بازیکن راست می‌برد.</translation>
    </message>
    <message>
        <source>This value is not 0, and neither above nor below it, so whoever starts wins.</source>
        <translation>این مقدار نه 0 است، نه بزرگ‌تر از آن و نه کوچک‌تر، پس هر کس شروع کند می‌برد.</translation>
    </message>
    <message>
        <source>This value is 0, so whoever starts loses.</source>
        <translation>این مقدار 0 است، پس هر کس شروع کند می‌بازد.</translation>
    </message>
    <message>
        <source>In {a|b}, Left can move to a and Right to b.</source>
        <translation>در ⁦{a|b}⁩، بازیکن چپ می‌تواند به ⁦a⁩ برود و بازیکن راست به ⁦b⁩.</translation>
    </message>
    <message>
        <source>Left’s moves come before the longest run of bars, and Right’s after it.</source>
        <translation>حرکت‌های بازیکن چپ در سمت چپِ بلندترین دستهٔ خط‌های عمودی می‌آیند و حرکت‌های بازیکن راست در سمت راست آن.</translation>
    </message>
    <message>
        <source>±a is short for {a|−a}.</source>
        <translation>‏⁦±a⁩ کوتاه‌شدهٔ ⁦{a|−a}⁩ است.</translation>
    </message>
    <message>
        <source>∗ (star) is one move that either player may take, and ∗2 is a Nim pile of 2.</source>
        <translation>‏⁦∗⁩ (ستاره) یک حرکت است که هر یک از دو بازیکن می‌تواند انجام دهد، و ⁦∗2⁩ یک کپهٔ نیم با 2 مهره است.</translation>
    </message>
    <message>
        <source>↑ (up) is a lead for Left that is less than any positive fraction, and ↓ (down) is one for Right.</source>
        <translation>‏⁦↑⁩ (بالا) برتری‌ای برای بازیکن چپ است که از هر کسر مثبتی کمتر است، و ⁦↓⁩ (پایین) همین برتری برای بازیکن راست است.</translation>
    </message>
    <message>
        <source>Tiny is a lead for Left that is even less than ↑, and Miny is one for Right.</source>
        <translation>‏⁦Tiny⁩ برتری‌ای برای بازیکن چپ است که حتی از ⁦↑⁩ هم کمتر است، و ⁦Miny⁩ همین برتری برای بازیکن راست است.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>مقدار</translation>
    </message>
    <message>
        <source>A value counts spare moves: Left’s as plus, and Right’s as minus.</source>
        <translation>مقدار، حرکت‌های ذخیره را می‌شمارد: حرکت‌های بازیکن چپ را مثبت و حرکت‌های بازیکن راست را منفی.</translation>
    </message>
    <message>
        <source>No move touches two of the parts, so their values add.</source>
        <translation>هیچ حرکتی هم‌زمان به دو بخش دست نمی‌زند، پس مقدارهایشان با هم جمع می‌شوند.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>درخت</translation>
    </message>
    <message>
        <source>The simplest game with this value is its canonical form. Left’s moves go down to the left, and Right’s dashed ones to the right.</source>
        <translation>ساده‌ترین بازی با این مقدار، صورت متعارف آن است. حرکت‌های بازیکن چپ به سمت چپ پایین می‌روند و حرکت‌های خط‌چینِ بازیکن راست به سمت راست.</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>دمانگاشت</translation>
    </message>
    <message>
        <source>This value is a number: a move in it only costs the mover, so its temperature is below 0.</source>
        <translation>این مقدار یک عدد است: حرکت در آن فقط به زیان حرکت‌کننده است، پس دمایش زیر 0 است.</translation>
    </message>
    <message>
        <source>Whoever starts, play ends at the same number. Only the last move is at stake, so the temperature is 0.</source>
        <translation>هر کس شروع کند، بازی به همان عدد ختم می‌شود. رقابت فقط بر سر آخرین حرکت است، پس دما 0 است.</translation>
    </message>
    <message>
        <source>Let every move cost a tax. The solid line shows at which number play ends if Left starts, and the dashed one if Right does. They meet at the mean. The tax there is the temperature: how urgent it is to move.</source>
        <translation>فرض کنید هر حرکت مالیات دارد. خط پیوسته نشان می‌دهد اگر بازیکن چپ شروع کند بازی به چه عددی ختم می‌شود، و خط‌چین همین را برای شروع بازیکن راست نشان می‌دهد. دو خط در میانگین به هم می‌رسند. مالیات در آن نقطه همان دماست: اینکه حرکت کردن چقدر فوری است.</translation>
    </message>
    <message>
        <source>End of play if Left starts</source>
        <translation>پایان بازی اگر چپ شروع کند</translation>
    </message>
    <message>
        <source>End of play if Right starts</source>
        <translation>پایان بازی اگر راست شروع کند</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>میانگین</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>دما</translation>
    </message>
    <message>
        <source>Birthday (height of the tree)</source>
        <translation>روز تولد (ارتفاع درخت)</translation>
    </message>
    <message>
        <source>Left’s chance if a coin picks who moves</source>
        <translation>احتمال برد چپ اگر سکه نوبت را تعیین کند</translation>
    </message>
</context>
<context>
    <name>ValueRow</name>
    <message>
        <source>Unfold</source>
        <translation>باز کردن</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>In the notation of CGSuite</source>
        <translation>با نمادگذاری ⁦CGSuite⁩</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>کپی شد</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>The value is missing.</source>
        <translation>مقدار داده نشده است.</translation>
    </message>
    <message>
        <source>The value ends too soon: a part or a closing bracket is missing.</source>
        <translation>مقدار ناتمام است: یک بخش، یا یک پرانتز یا آکولادِ بسته، جا افتاده است.</translation>
    </message>
    <message>
        <source>At %1 it is not clear which bar is the outer one. Double it, or add braces.</source>
        <translation>در ⁦%1⁩ معلوم نیست کدام خط عمودی بیرونی است. آن را دوتایی کنید یا آکولاد اضافه کنید.</translation>
    </message>
    <message>
        <source>The braces that end at character %1 need a bar between the moves of Left and Right.</source>
        <translation>آکولادی که در نویسهٔ شمارهٔ %1 بسته می‌شود، بین حرکت‌های چپ و راست یک خط عمودی لازم دارد.</translation>
    </message>
    <message>
        <source>The fraction at %1 is not allowed: a value has only halves, quarters, eighths and so on.</source>
        <translation>کسری که در ⁦%1⁩ آمده مجاز نیست: مقدار فقط یک‌دوم، یک‌چهارم، یک‌هشتم و مانند این‌ها را دارد.</translation>
    </message>
    <message>
        <source>Character number %1 was not expected, at %2.</source>
        <translation>نویسهٔ شمارهٔ %1، در ⁦%2⁩، نابجاست.</translation>
    </message>
    <message>
        <source>The search would need too much memory.</source>
        <translation>جست‌وجو بیش از حد حافظه لازم دارد.</translation>
    </message>
    <message>
        <source>A number is too large or too fine: the limits are 10^9 and 1/2^%1.</source>
        <translation>یکی از عددها بیش از حد بزرگ یا ریز است: حدها ⁦10^9⁩ و ⁦1/2^%1⁩ هستند.</translation>
    </message>
    <message>
        <source>A value is too deep: the limit is %1 moves.</source>
        <translation>یکی از مقدارها بیش از حد عمیق است: حد آن %1 حرکت است.</translation>
    </message>
    <message>
        <source>A value is too long: the limit is a million characters.</source>
        <translation>یکی از مقدارها بیش از حد طولانی است: حد آن یک میلیون نویسه است.</translation>
    </message>
    <message>
        <source>The search would take too long.</source>
        <translation>جست‌وجو بیش از حد طول می‌کشد.</translation>
    </message>
    <message>
        <source>The number at %1 does not fit: after ^, v or * it must be a whole number up to %2.</source>
        <translation>عددی که در ⁦%1⁩ آمده مناسب نیست: پس از ⁦^⁩، ⁦v⁩ یا ⁦*⁩ باید عددی صحیح و حداکثر %2 بیاید.</translation>
    </message>
    <message>
        <source>The product at %1 is not allowed: a game can only be taken a whole number of times.</source>
        <translation>ضربی که در ⁦%1⁩ آمده مجاز نیست: یک بازی را فقط می‌توان در عددی صحیح ضرب کرد.</translation>
    </message>
    <message>
        <source>At %1 it is not clear whether the star means “times”. Write a product as 2*(-1), and a difference as 2* - 1.</source>
        <translation>در ⁦%1⁩ معلوم نیست که ستاره به معنی «ضرب» است یا نه. ضرب را به‌صورت ⁦2*(-1)⁩ و تفریق را به‌صورت ⁦2* - 1⁩ بنویسید.</translation>
    </message>
    <message>
        <source>This game can last more than %1 moves, which is too long to search.</source>
        <translation>این بازی ممکن است بیش از %1 حرکت طول بکشد، که برای جست‌وجو زیاد است.</translation>
    </message>
</context>
<context>
    <name>ValuedGame</name>
    <message>
        <source>A region of the board is too large to work out.</source>
        <translation>یکی از ناحیه‌های صفحه بزرگ‌تر از آن است که حساب شود.</translation>
    </message>
</context>
<context>
    <name>Variant</name>
    <message>
        <source>%1 is out of range: the parameter %2 must be a whole number from %3 to %4.</source>
        <translation>‏%1 بیرون از محدوده است: پارامتر %2 باید عددی صحیح از %3 تا %4 باشد.</translation>
    </message>
    <message>
        <source>Wrong number of parameters: this rule is written %1.</source>
        <translation>تعداد پارامترها نادرست است: این قاعده به‌صورت ⁦%1⁩ نوشته می‌شود.</translation>
    </message>
    <message>
        <source>%1 is no slide or leap: write moves as in custom:slide=1/1,1/3:leap=2/3.</source>
        <translation>‏%1 لغزش یا پرش نیست: حرکت‌ها را مانند ⁦custom:slide=1/1,1/3:leap=2/3⁩ بنویسید.</translation>
    </message>
    <message>
        <source>Too many slides and leaps: a rule may have at most %1.</source>
        <translation>لغزش‌ها و پرش‌ها بیش از حد است: هر قاعده حداکثر می‌تواند %1 تا داشته باشد.</translation>
    </message>
    <message>
        <source>Misère play is only for rules without pawns or imitation counts, and %1 has them.</source>
        <translation>بازی وارون فقط برای قاعده‌های بدون سرباز و بدون شمارش تقلید است، و %1 چنین نیست.</translation>
    </message>
    <message>
        <source>Unknown rule %1. The rules are: %2.</source>
        <translation>قاعدهٔ %1 ناشناخته است. قاعده‌ها: %2.</translation>
    </message>
    <message>
        <source>%1, misère</source>
        <translation>‏%1، وارون</translation>
    </message>
    <message>
        <source>%1 is off the board: %2 needs x ≥ %3 or y ≥ %4.</source>
        <translation>‏%1 بیرون از صفحه است: در %2 باید ⁦x ≥ %3⁩ یا ⁦y ≥ %4⁩ باشد.</translation>
    </message>
    <message>
        <source>That is past the limit: %1 is solved for piles of up to %2 digits.</source>
        <translation>این از حد مجاز بیشتر است: %1 برای کپه‌های حداکثر %2 رقمی حل می‌شود.</translation>
    </message>
    <message>
        <source>That is past the limit: %1 is solved while the smaller pile is at most %2.</source>
        <translation>این از حد مجاز بیشتر است: %1 تا جایی حل می‌شود که کپهٔ کوچک‌تر حداکثر %2 باشد.</translation>
    </message>
    <message>
        <source>That is past the limit: %1 needs a full table, so each pile may be at most %2.</source>
        <translation>این از حد مجاز بیشتر است: %1 به جدول کامل نیاز دارد، پس هر کپه حداکثر می‌تواند %2 باشد.</translation>
    </message>
    <message>
        <source>Misère play has no Grundy values that add by XOR: they need normal play.</source>
        <translation>بازی وارون مقدارهای گراندیِ جمع‌پذیر با XOR ندارد: این مقدارها به بازی عادی نیاز دارند.</translation>
    </message>
    <message>
        <source>This rule has no Grundy values that add by XOR: with pawns or imitation counts, the square alone does not fix the moves.</source>
        <translation>این قاعده مقدارهای گراندیِ جمع‌پذیر با XOR ندارد: با سرباز یا شمارش تقلید، خانه به‌تنهایی حرکت‌ها را تعیین نمی‌کند.</translation>
    </message>
    <message>
        <source>That is past the limit: for %1 the pairs are known for x &lt; %2, and there are %3 of them.</source>
        <translation>این از حد مجاز بیشتر است: در %1 جفت‌ها برای ⁦x &lt; %2⁩ معلوم‌اند و تعدادشان %3 است.</translation>
    </message>
    <message>
        <source>A game needs from 1 to %1 queens.</source>
        <translation>هر بازی به 1 تا %1 وزیر نیاز دارد.</translation>
    </message>
    <message>
        <source>Take i from pile x and j from pile y, where this holds: %1.</source>
        <translation>از کپهٔ x به تعداد i و از کپهٔ y به تعداد j بردارید، هر جا که این شرط برقرار باشد: %1.</translation>
    </message>
    <message>
        <source>Move by any multiple of a slide, or once by a leap; each may be mirrored.</source>
        <translation>به اندازهٔ هر مضربی از یک لغزش حرکت کنید، یا یک بار با یک پرش؛ قرینهٔ هر کدام هم مجاز است.</translation>
    </message>
    <message>
        <source>The pairs of %1 cannot be numbered, because its first column may hold endlessly many. Ask for a box instead.</source>
        <translation>جفت‌های %1 را نمی‌توان شماره‌گذاری کرد، چون ستون اول آن ممکن است بی‌نهایت جفت داشته باشد. به‌جای آن یک محدودهٔ مربعی (⁦--box⁩) بخواهید.</translation>
    </message>
    <message>
        <source>%1 has only %2 pairs with piles of up to %3 digits.</source>
        <translation>%1 با کپه‌های تا %3 رقم فقط %2 جفت دارد.</translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Play</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>against the computer, with the answers hidden</source>
        <translation>در برابر رایانه، با پاسخ‌های پنهان</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>یادگیری</translation>
    </message>
    <message>
        <source>how to win, in ten short lessons</source>
        <translation>راه بردن، در ده درس کوتاه</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>کاوش</translation>
    </message>
    <message>
        <source>the board, with everything shown</source>
        <translation>در صفحه، با نمایش همه‌چیز</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>بازی‌های بیشتر</translation>
    </message>
    <message>
        <source>Cram, Nim and others</source>
        <translation>دومینوچینی، نیم و بازی‌های دیگر</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>Explanations</source>
        <translation>توضیح‌ها</translation>
    </message>
    <message>
        <source>Compare all four on a board of side</source>
        <translation>مقایسهٔ هر چهار در صفحه‌ای به ضلع</translation>
    </message>
    <message>
        <source>Side of the board to check</source>
        <translation>ضلع صفحه برای بررسی</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>بررسی</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>کاربرگ</translation>
    </message>
    <message>
        <source>&amp;Pages</source>
        <translation>برگه‌ها</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>تمرین‌ها</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>پاسخ‌نامه</translation>
    </message>
    <message>
        <source>All three, the key last</source>
        <translation>هر سه، پاسخ‌نامه در آخر</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>کاغذ</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>&amp;Board size</source>
        <translation>اندازهٔ صفحه</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>سطح</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>نسخه</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>ذخیره به‌صورت PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>چاپ…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>بستن</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>پیش‌نمایش</translation>
    </message>
    <message>
        <source>Exercises and boards to play on</source>
        <translation>تمرین‌ها و صفحه‌هایی برای بازی</translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation>صفحه‌هایی برای بازی</translation>
    </message>
    <message>
        <source>Versions A and B ask about different positions. Each has its own key, which you can also print later.</source>
        <translation>نسخه‌های A و B دربارهٔ وضعیت‌های متفاوتی می‌پرسند. هر کدام پاسخ‌نامهٔ خودش را دارد که بعداً هم می‌توانید چاپش کنید.</translation>
    </message>
</context>
<context>
    <name>WorksheetWriter</name>
    <message>
        <source>1. Work back from the corner</source>
        <translation>1. از گوشه به عقب بروید</translation>
    </message>
    <message>
        <source>2. Find a winning move</source>
        <translation>2. یک حرکت برنده پیدا کنید</translation>
    </message>
    <message>
        <source>From each square, write where you would move, or “none” if the square is cold.</source>
        <translation>بنویسید از هر خانه به کجا می‌روید؛ اگر خانه سرد است بنویسید «هیچ».</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>هر کس آخرین حرکت را انجام دهد می‌بازد.</translation>
    </message>
    <message>
        <source>Whoever makes the last move wins.</source>
        <translation>هر کس آخرین حرکت را انجام دهد می‌برد.</translation>
    </message>
    <message>
        <source>Boards to play on</source>
        <translation>صفحه‌هایی برای بازی</translation>
    </message>
    <message>
        <source>One player puts a coin on a square, and the other chooses who begins.</source>
        <translation>یک بازیکن سکه‌ای روی یک خانه می‌گذارد و دیگری انتخاب می‌کند چه کسی شروع کند.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>هیچ</translation>
    </message>
    <message>
        <source>From %1: %2</source>
        <translation>از %1: %2</translation>
    </message>
    <message>
        <source>A square is cold if the player who must move from it loses, and hot if that player can win. Shade the cold squares.</source>
        <translation>خانه سرد است اگر بازیکنی که آنجا نوبت اوست ببازد، و گرم است اگر بتواند ببرد. خانه‌های سرد را سایه بزنید.</translation>
    </message>
    <message>
        <source>Then list the cold squares with x ≤ y in order, until the table is full.</source>
        <translation>سپس خانه‌های سرد با ⁦x ≤ y⁩ را به ترتیب بنویسید تا جدول پر شود.</translation>
    </message>
    <message>
        <source>One player marks a square with a pencil, and the other chooses who begins.</source>
        <translation>یک بازیکن خانه‌ای را با مداد علامت می‌زند و دیگری انتخاب می‌کند چه کسی شروع کند.</translation>
    </message>
    <message>
        <source>3. What do you notice?</source>
        <translation>3. چه می‌بینید؟</translation>
    </message>
</context>
<context>
    <name>wythoff::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>لغو</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>پیشرفت</translation>
    </message>
</context>
<context>
    <name>wythoff::AnswersDialog</name>
    <message>
        <source>Answers for %1</source>
        <translation>پاسخ‌های %1</translation>
    </message>
    <message>
        <source>%1. Answered: %2. Refused: %3. Headings passed over: %4.</source>
        <translation>‏%1. پاسخ‌داده: %2. ردشده: %3. عنوان‌های نادیده‌گرفته: %4.</translation>
    </message>
    <message>
        <source>Save the answers</source>
        <translation>ذخیرهٔ پاسخ‌ها</translation>
    </message>
    <message>
        <source>The answers were not saved.</source>
        <translation>پاسخ‌ها ذخیره نشد.</translation>
    </message>
</context>
<context>
    <name>wythoff::AnswersModel</name>
    <message>
        <source>The window takes lists of up to %1 positions. For longer ones use the command line.</source>
        <translation>پنجره فهرست‌هایی با حداکثر %1 وضعیت را می‌پذیرد. برای فهرست‌های بلندتر از خط فرمان استفاده کنید.</translation>
    </message>
    <message>
        <source>error</source>
        <translation>خطا</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>پنهان</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>خط</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>وضعیت</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>نتیجه</translation>
    </message>
    <message>
        <source>Winning moves</source>
        <translation>حرکت‌های برنده</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
    <message>
        <source>There are no positions in it, no game and no lesson.</source>
        <translation>در آن نه وضعیتی هست، نه بازی و نه درس.</translation>
    </message>
</context>
<context>
    <name>wythoff::Application</name>
    <message>
        <source>The last state could not be brought back.</source>
        <translation>آخرین حالت برنامه بازیابی نشد.</translation>
    </message>
    <message>
        <source>Memory ran out, so the program must close.</source>
        <translation>حافظه تمام شد، پس برنامه باید بسته شود.</translation>
    </message>
    <message>
        <source>Your work is kept, and comes back at the next start.</source>
        <translation>کار شما نگه داشته شده است و در اجرای بعدی برمی‌گردد.</translation>
    </message>
    <message>
        <source>Another window left some work. It is under Game › Earlier games.</source>
        <translation>پنجرهٔ دیگری کاری به جا گذاشته است. آن را در «بازی › بازی‌های پیشین» می‌یابید.</translation>
    </message>
</context>
<context>
    <name>wythoff::Autosave</name>
    <message>
        <source>This game is so long that only its latest moves would come back after a restart.</source>
        <translation>این بازی آن‌قدر بلند است که پس از اجرای دوباره فقط آخرین حرکت‌هایش برمی‌گردد.</translation>
    </message>
</context>
<context>
    <name>wythoff::Blank</name>
    <message>
        <source>Blank screen</source>
        <translation>نمایشگر خالی</translation>
    </message>
</context>
<context>
    <name>wythoff::BoardController</name>
    <message>
        <source>That pile holds only %1.</source>
        <translation>آن کپه فقط %1 مهره دارد.</translation>
    </message>
</context>
<context>
    <name>wythoff::BoardView</name>
    <message>
        <source>Board</source>
        <translation>صفحه</translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation>وزیر در %1.</translation>
    </message>
    <message>
        <source>Cursor: %1</source>
        <translation>مکان‌نما: %1</translation>
    </message>
</context>
<context>
    <name>wythoff::Boards</name>
    <message>
        <source>This program has no page named %1.</source>
        <translation>این برنامه صفحه‌ای به نام %1 ندارد.</translation>
    </message>
    <message>
        <source>This game has no such task.</source>
        <translation>این بازی چنین تکلیفی ندارد.</translation>
    </message>
</context>
<context>
    <name>wythoff::ChallengePath</name>
    <message>
        <source>%1, solved</source>
        <translation>‏%1، حل‌شده</translation>
    </message>
    <message>
        <source>%1 of %2 solved</source>
        <translation>‏%1 از %2 حل شده</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>شروع</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>ادامه</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>چالش‌ها</translation>
    </message>
    <message>
        <source>Forget which challenges have been solved?</source>
        <translation>سابقهٔ چالش‌های حل‌شده پاک شود؟</translation>
    </message>
</context>
<context>
    <name>wythoff::ChartPanel</name>
    <message>
        <source>Zoom the chart in</source>
        <translation>بزرگ‌نمایی نمودار</translation>
    </message>
    <message>
        <source>Zoom the chart out</source>
        <translation>کوچک‌نمایی نمودار</translation>
    </message>
    <message>
        <source>Reset the chart’s zoom</source>
        <translation>بازنشانی بزرگ‌نمایی نمودار</translation>
    </message>
</context>
<context>
    <name>wythoff::ChartView</name>
    <message>
        <source>Chart</source>
        <translation>نمودار</translation>
    </message>
    <message>
        <source>The cold squares of %1.</source>
        <translation>خانه‌های سرد %1.</translation>
    </message>
    <message>
        <source>The squares that you have marked or sieved.</source>
        <translation>خانه‌هایی که علامت زده یا غربال کرده‌اید.</translation>
    </message>
    <message>
        <source>A beam: %1.</source>
        <translation>پرتو: %1.</translation>
    </message>
    <message>
        <source>Your guess: slope %1.</source>
        <translation>حدس شما: شیب %1.</translation>
    </message>
    <message>
        <source>Queen on %1.</source>
        <translation>وزیر در %1.</translation>
    </message>
</context>
<context>
    <name>wythoff::ClaimField</name>
    <message>
        <source>Your claim: cold just where</source>
        <translation>ادعای شما: سرد دقیقاً جایی که</translation>
    </message>
    <message>
        <source>A condition on x and y. Enter proves it, or shows a square where it is wrong.</source>
        <translation>شرطی روی x و y. کلید Enter آن را ثابت می‌کند، یا خانه‌ای را نشان می‌دهد که در آن نادرست است.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>بررسی</translation>
    </message>
    <message>
        <source>Cold just where</source>
        <translation>سرد دقیقاً جایی که</translation>
    </message>
    <message>
        <source>Checking your claim</source>
        <translation>در حال بررسی ادعای شما</translation>
    </message>
    <message>
        <source>your claim</source>
        <translation>ادعای شما</translation>
    </message>
</context>
<context>
    <name>wythoff::ClassActions</name>
    <message>
        <source>&amp;Draw arrows and circles</source>
        <translation>رسم پیکان و دایره</translation>
    </message>
    <message>
        <source>Present with the &amp;chart</source>
        <translation>ارائه با نمودار</translation>
    </message>
    <message>
        <source>Chec&amp;k</source>
        <translation>بررسی</translation>
    </message>
    <message>
        <source>R&amp;un the sieve</source>
        <translation>اجرای غربال</translation>
    </message>
    <message>
        <source>&amp;Erase the drawings</source>
        <translation>پاک کردن رسم‌ها</translation>
    </message>
    <message>
        <source>Sieve: one step on</source>
        <translation>غربال: یک گام جلو</translation>
    </message>
    <message>
        <source>Sieve: one step back</source>
        <translation>غربال: یک گام عقب</translation>
    </message>
</context>
<context>
    <name>wythoff::CountersView</name>
    <message>
        <source>Counters</source>
        <translation>مهره‌ها</translation>
    </message>
    <message>
        <source>Pile x holds %1, and pile y holds %2.</source>
        <translation>کپهٔ x دارای %1 مهره و کپهٔ y دارای %2 مهره است.</translation>
    </message>
    <message>
        <source>Enter takes %1 from x and %2 from y.</source>
        <translation>با Enter، تعداد %1 مهره از x و %2 مهره از y برداشته می‌شود.</translation>
    </message>
</context>
<context>
    <name>wythoff::DiagramView</name>
    <message>
        <source>Diagram of the moves</source>
        <translation>طرح حرکت‌ها</translation>
    </message>
    <message>
        <source>Cursor on the move %1/%2. The rule is %3.</source>
        <translation>مکان‌نما روی حرکت ⁦%1/%2⁩. قاعده %3 است.</translation>
    </message>
</context>
<context>
    <name>wythoff::DigitsPanel</name>
    <message>
        <source>%1 in Fibonacci digits</source>
        <translation>‏%1 با رقم‌های فیبوناچی</translation>
    </message>
</context>
<context>
    <name>wythoff::DiscoverCard</name>
    <message>
        <source>Pause</source>
        <translation>مکث</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>اجرا</translation>
    </message>
    <message>
        <source>Sieve step %1</source>
        <translation>گام %1 غربال</translation>
    </message>
    <message>
        <source>Where does the player to move lose? Click a square once to mark it cold, and again for hot.</source>
        <translation>بازیکنی که نوبت اوست کجا می‌بازد؟ روی خانه یک بار کلیک کنید تا علامت سرد بخورد، و بار دیگر برای گرم.</translation>
    </message>
    <message>
        <source>No sieve for this rule</source>
        <translation>این قاعده غربال ندارد</translation>
    </message>
</context>
<context>
    <name>wythoff::Discovery</name>
    <message>
        <source>Nothing is marked yet: click a square once for cold, twice for hot.</source>
        <translation>هنوز چیزی علامت نخورده است: روی خانه برای سرد یک بار و برای گرم دو بار کلیک کنید.</translation>
    </message>
    <message>
        <source>%1 is not hot: no move from there wins.</source>
        <translation>‏%1 گرم نیست: هیچ حرکتی از آنجا برنده نیست.</translation>
    </message>
    <message>
        <source>%1 is not cold: whoever must move from it has won.</source>
        <translation>‏%1 سرد نیست: هر کس آنجا نوبتش باشد برده است.</translation>
    </message>
    <message>
        <source>%1 is not cold: moving to %2 wins.</source>
        <translation>‏%1 سرد نیست: رفتن به %2 حرکتی برنده است.</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) wrong.</source>
        <translation>
            <numerusform>%n علامت نادرست است.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) checked, and none is wrong.</source>
        <translation>
            <numerusform>%n علامت بررسی شد و هیچ‌کدام نادرست نیست.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be checked.</source>
        <translation>
            <numerusform>بررسی %n علامت ممکن نشد.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each step turns the next free square cold, and strikes out the squares that can move to it.</source>
        <translation>هر گام خانهٔ آزاد بعدی را سرد می‌کند و خانه‌هایی را که می‌توان از آن‌ها به آن رفت خط می‌زند.</translation>
    </message>
    <message>
        <source>The next free square is %1.</source>
        <translation>خانهٔ آزاد بعدی %1 است.</translation>
    </message>
    <message>
        <source>The next free squares are %1 and %2.</source>
        <translation>خانه‌های آزاد بعدی %1 و %2 هستند.</translation>
    </message>
    <message>
        <source>Whatever can move there is struck out.</source>
        <translation>هر خانه‌ای که بتوان از آن به آنجا رفت خط می‌خورد.</translation>
    </message>
    <message>
        <source>Under this rule a square on a line can still turn cold.</source>
        <translation>در این قاعده، خانه‌ای که روی یک خط است هنوز ممکن است سرد شود.</translation>
    </message>
    <message>
        <source>Whether these marks are right is not known: their squares are not solved.</source>
        <translation>معلوم نیست این علامت‌ها درست‌اند یا نه: خانه‌هایشان حل نشده‌اند.</translation>
    </message>
</context>
<context>
    <name>wythoff::EarlierGamesDialog</name>
    <message>
        <source>Lesson: %1, step %2</source>
        <translation>درس: %1، گام %2</translation>
    </message>
    <message>
        <source>It has changes that are not saved.</source>
        <translation>تغییرهای ذخیره‌نشده دارد.</translation>
    </message>
    <message>
        <source>It could not be brought back.</source>
        <translation>بازگرداندن آن ممکن نشد.</translation>
    </message>
</context>
<context>
    <name>wythoff::ExportActions</name>
    <message>
        <source>&amp;Export</source>
        <translation>صدور</translation>
    </message>
    <message>
        <source>&amp;Copy as a picture</source>
        <translation>کپی به‌صورت تصویر</translation>
    </message>
    <message>
        <source>&amp;Print</source>
        <translation>چاپ</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>تصویر در کلیپ‌بورد است.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>چیزی صادر نشد.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>صدور</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>‏%1 ذخیره شد.</translation>
    </message>
    <message>
        <source>Writing the table</source>
        <translation>نوشتن جدول</translation>
    </message>
    <message>
        <source>Nothing was printed.</source>
        <translation>چیزی چاپ نشد.</translation>
    </message>
</context>
<context>
    <name>wythoff::FigureDialog</name>
    <message>
        <source>Preview</source>
        <translation>پیش‌نمایش</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>خودکار</translation>
    </message>
    <message>
        <source>Give both ends of the range.</source>
        <translation>هم ابتدا و هم انتهای محدوده را بدهید.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>در حال رسم…</translation>
    </message>
    <message>
        <source>As PDF or SVG: %1 cm wide and %2 cm high. As TikZ: %3 cm wide. A PNG has twice the pixels each way.</source>
        <translation>در قالب ⁦PDF⁩ یا ⁦SVG⁩: پهنا %1 سانتی‌متر و بلندی %2 سانتی‌متر. در قالب ⁦TikZ⁩: پهنا %3 سانتی‌متر. پروندهٔ PNG در هر جهت دو برابر پیکسل دارد.</translation>
    </message>
</context>
<context>
    <name>wythoff::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>باز کردن…</translation>
    </message>
    <message>
        <source>Open a game, a lesson or a list of positions</source>
        <translation>باز کردن بازی، درس یا فهرست وضعیت‌ها</translation>
    </message>
    <message>
        <source>Games, lessons and lists</source>
        <translation>بازی‌ها، درس‌ها و فهرست‌ها</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>همهٔ پرونده‌ها</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>پرونده‌های اخیر</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>باز کردن %1</translation>
    </message>
    <message>
        <source>%1 was not opened.</source>
        <translation>‏%1 باز نشد.</translation>
    </message>
    <message>
        <source>Nothing was saved.</source>
        <translation>چیزی ذخیره نشد.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>‏%1 ذخیره شد.</translation>
    </message>
    <message>
        <source>The file %1 may have been changed elsewhere since it was opened here. Replacing it would lose those changes.</source>
        <translation>شاید پروندهٔ %1 پس از باز شدن در اینجا، جای دیگری تغییر کرده باشد. با جایگزین کردنش آن تغییرها از دست می‌روند.</translation>
    </message>
    <message>
        <source>&amp;Replace it</source>
        <translation>جایگزین کن</translation>
    </message>
    <message>
        <source>Save under &amp;another name…</source>
        <translation>ذخیره با نام دیگر…</translation>
    </message>
</context>
<context>
    <name>wythoff::FormulaEdit</name>
    <message>
        <source>Formula</source>
        <translation>فرمول</translation>
    </message>
    <message>
        <source>Numbers: i j x y + − * / % ^ min max abs gcd isqrt xor. Conditions: == != &lt; &lt;= &gt; &gt;= fib not and or. Ready-made moves: rook, queen, knight.</source>
        <translation>عددها: ⁦i j x y + − * / % ^ min max abs gcd isqrt xor⁩. شرط‌ها: ⁦== != &lt; &lt;= &gt; &gt;= fib not and or⁩. حرکت‌های آماده: ⁦rook⁩ (رخ)، ⁦queen⁩ (وزیر)، ⁦knight⁩ (اسب).</translation>
    </message>
</context>
<context>
    <name>wythoff::GameActions</name>
    <message>
        <source>&amp;New game…</source>
        <translation>بازی جدید…</translation>
    </message>
    <message>
        <source>Rule &amp;details</source>
        <translation>جزئیات قاعده</translation>
    </message>
    <message>
        <source>Pick the next &amp;queen</source>
        <translation>انتخاب وزیر بعدی</translation>
    </message>
    <message>
        <source>&amp;Map of GDWN pairs…</source>
        <translation>نقشهٔ جفت‌های GDWN…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>کاوش</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>کشف</translation>
    </message>
    <message>
        <source>A click moves the queen.</source>
        <translation>کلیک وزیر را حرکت می‌دهد.</translation>
    </message>
    <message>
        <source>A click inspects a square, or puts the queen there.</source>
        <translation>کلیک خانه را وارسی می‌کند یا وزیر را آنجا می‌گذارد.</translation>
    </message>
    <message>
        <source>A click marks a guess.</source>
        <translation>کلیک حدس شما را علامت می‌زند.</translation>
    </message>
    <message>
        <source>&amp;Pause the computer</source>
        <translation>مکث رایانه</translation>
    </message>
    <message>
        <source>Computer’s next move</source>
        <translation>حرکت بعدی رایانه</translation>
    </message>
    <message>
        <source>Computer’s pace</source>
        <translation>سرعت رایانه</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>کند</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادی</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>تند</translation>
    </message>
</context>
<context>
    <name>wythoff::GameDocument</name>
    <message>
        <source>game</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>&amp;Save the game</source>
        <translation>ذخیرهٔ بازی</translation>
    </message>
    <message>
        <source>Save the &amp;game as…</source>
        <translation>ذخیرهٔ بازی با نام…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>ذخیرهٔ بازی</translation>
    </message>
    <message>
        <source>Unsaved game</source>
        <translation>بازی ذخیره‌نشده</translation>
    </message>
    <message>
        <source>This game cannot be kept for the next start, so it is lost unless you save it.</source>
        <translation>این بازی را نمی‌توان برای اجرای بعدی نگه داشت؛ اگر ذخیره‌اش نکنید از دست می‌رود.</translation>
    </message>
</context>
<context>
    <name>wythoff::GameModel</name>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>نوبت رایانه است.</translation>
    </message>
    <message>
        <source>Set your pawns</source>
        <translation>سربازهایتان را بچینید</translation>
    </message>
    <message>
        <source>%1 sets pawns</source>
        <translation>%1 سرباز می‌چیند</translation>
    </message>
</context>
<context>
    <name>wythoff::GdwnMapDialog</name>
    <message>
        <source>Computed: %1 of %2. Unlike the prediction (marked ≠): %3.</source>
        <translation>محاسبه‌شده: %1 از %2. مغایر با پیش‌بینی (با علامت ≠): %3.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>مکث</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>ادامه</translation>
    </message>
</context>
<context>
    <name>wythoff::GdwnMapModel</name>
    <message>
        <source>Mapping GDWN pairs</source>
        <translation>تهیهٔ نقشهٔ جفت‌های GDWN</translation>
    </message>
    <message>
        <source>same</source>
        <extracomment>Very short: these three fill the cells of a table.</extracomment>
        <translation>همان</translation>
    </message>
    <message>
        <source>one</source>
        <translation>یک</translation>
    </message>
    <message>
        <source>splits</source>
        <translation>دوشاخه</translation>
    </message>
    <message>
        <source>same squares as Wythoff</source>
        <translation>همان خانه‌های ویتهوف</translation>
    </message>
    <message>
        <source>one beam</source>
        <translation>یک پرتو</translation>
    </message>
    <message>
        <source>p = %1, q = %2. Computed: %3. Predicted: %4.</source>
        <translation>‏⁦p = %1⁩، ⁦q = %2⁩. محاسبه: %3. پیش‌بینی: %4.</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>هنوز نه</translation>
    </message>
    <message>
        <source>Estimated slopes: %1.</source>
        <translation>شیب‌های تخمینی: ⁦%1⁩.</translation>
    </message>
</context>
<context>
    <name>wythoff::GoToDialog</name>
    <message>
        <source>For example %1</source>
        <translation>برای نمونه %1</translation>
    </message>
    <message>
        <source>That pair is not known: this rule is solved for n below %1.</source>
        <translation>آن جفت معلوم نیست: این قاعده برای n کمتر از %1 حل شده است.</translation>
    </message>
    <message>
        <source>That pair lies past the board’s limit of %1 digits.</source>
        <translation>آن جفت از حد %1 رقمیِ صفحه فراتر است.</translation>
    </message>
    <message>
        <source>Solving that far…</source>
        <translation>در حال حل تا آنجا…</translation>
    </message>
</context>
<context>
    <name>wythoff::GraphPanel</name>
    <message>
        <source>The moves from %1.</source>
        <translation>حرکت‌ها از %1.</translation>
    </message>
    <message>
        <source>Exploring the graph…</source>
        <translation>در حال کاوش گراف…</translation>
    </message>
    <message>
        <source>The picture would give the answers away.</source>
        <translation>این تصویر پاسخ‌ها را لو می‌دهد.</translation>
    </message>
    <message>
        <source>The best line: %1.</source>
        <translation>بهترین مسیر: %1.</translation>
    </message>
</context>
<context>
    <name>wythoff::GraphView</name>
    <message>
        <source>Move graph</source>
        <translation>گراف حرکت‌ها</translation>
    </message>
    <message>
        <source>Round, filled nodes are cold; square ones are hot. Heavy arrows are winning moves.</source>
        <translation>گره‌های گرد و توپر سردند و گره‌های مربعی گرم. پیکان‌های ضخیم حرکت‌های برنده‌اند.</translation>
    </message>
</context>
<context>
    <name>wythoff::GrundyPanel</name>
    <message>
        <source>Grundy values of a row</source>
        <translation>مقدارهای گراندی یک سطر</translation>
    </message>
    <message>
        <source>Answers are hidden. Reveal the Grundy values under Layers.</source>
        <translation>پاسخ‌ها پنهان‌اند. مقدارهای گراندی را از «لایه‌ها» آشکار کنید.</translation>
    </message>
    <message>
        <source>The values are being computed.</source>
        <translation>مقدارها در حال محاسبه‌اند.</translation>
    </message>
    <message>
        <source>A queen stands beyond the table, so her value is not known.</source>
        <translation>وزیری بیرون از محدودهٔ جدول است، پس مقدارش معلوم نیست.</translation>
    </message>
    <message>
        <source>With several queens (see New game), the XOR of their values decides.</source>
        <translation>با چند وزیر («بازی جدید» را ببینید)، XOR مقدارهایشان تعیین‌کننده است.</translation>
    </message>
    <message>
        <source>The XOR is 0, so the position is cold: the player to move loses.</source>
        <translation>حاصل XOR برابر 0 است، پس وضعیت سرد است: بازیکنی که نوبت اوست می‌بازد.</translation>
    </message>
    <message>
        <source>The XOR is not 0. These moves make it 0, and win: %1.</source>
        <translation>حاصل XOR برابر 0 نیست. این حرکت‌ها آن را 0 می‌کنند و برنده‌اند: %1.</translation>
    </message>
    <message>
        <source>Additive period %1 from x = %2: observed up to x = %3, not proved.</source>
        <translation>دورهٔ تناوب جمعی %1 از ⁦x = %2⁩: تا ⁦x = %3⁩ مشاهده شده، اما اثبات نشده است.</translation>
    </message>
    <message>
        <source>No additive period is observed up to x = %1.</source>
        <translation>تا ⁦x = %1⁩ هیچ دورهٔ تناوب جمعی مشاهده نشده است.</translation>
    </message>
    <message>
        <source>This square lies beyond the table, so its value is not known.</source>
        <translation>این خانه بیرون از جدول است، پس مقدارش معلوم نیست.</translation>
    </message>
    <message>
        <source>Period %1 from x = %2: observed up to x = %3, not proved.</source>
        <translation>دورهٔ تناوب %1 از ⁦x = %2⁩: تا ⁦x = %3⁩ مشاهده شده، اما اثبات نشده است.</translation>
    </message>
    <message>
        <source>Each period adds %1 to the values.</source>
        <translation>هر دورهٔ تناوب %1 واحد به مقدارها می‌افزاید.</translation>
    </message>
    <message>
        <source>Additive period %1 from x = %2: proved for every x.</source>
        <translation>دورهٔ تناوب جمعی %1 از ⁦x = %2⁩: برای هر x ثابت شده است.</translation>
    </message>
</context>
<context>
    <name>wythoff::HandoutActions</name>
    <message>
        <source>&amp;Page for pupils…</source>
        <translation>صفحه برای دانش‌آموزان…</translation>
    </message>
    <message>
        <source>&amp;Mark results…</source>
        <translation>بررسی نتیجه‌ها…</translation>
    </message>
    <message>
        <source>The game on the board</source>
        <translation>بازی روی صفحه</translation>
    </message>
</context>
<context>
    <name>wythoff::HandoutDialog</name>
    <message>
        <source>No web browser could be started. Save the page, and open it yourself.</source>
        <translation>هیچ مرورگری اجرا نشد. صفحه را ذخیره کنید و خودتان بازش کنید.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>‏%1 ذخیره شد.</translation>
    </message>
    <message>
        <source>(only a picture) %1</source>
        <translation>(فقط تصویر) %1</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>چیزی صادر نشد.</translation>
    </message>
</context>
<context>
    <name>wythoff::Hints</name>
    <message>
        <source>There is no hint: this position is not solved.</source>
        <translation>راهنمایی‌ای در دست نیست: این وضعیت حل نشده است.</translation>
    </message>
    <message>
        <source>Hint: the pawns cannot block every winning move.</source>
        <translation>راهنمایی: سربازها نمی‌توانند همهٔ حرکت‌های برنده را سد کنند.</translation>
    </message>
    <message>
        <source>Hint: nothing wins against best play. Take little, and hope for a slip.</source>
        <translation>راهنمایی: در برابر بهترین بازی هیچ حرکتی برنده نیست. کم بردارید و به اشتباه حریف امیدوار باشید.</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>راهنمایی: %1.</translation>
    </message>
    <message>
        <source>Hint: move to %1.</source>
        <translation>راهنمایی: به %1 بروید.</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonActions</name>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>بستن درس</translation>
    </message>
    <message>
        <source>&amp;New lesson…</source>
        <translation>درس جدید…</translation>
    </message>
    <message>
        <source>&amp;Edit the lesson…</source>
        <translation>ویرایش درس…</translation>
    </message>
    <message>
        <source>&amp;Add this view as a step</source>
        <translation>افزودن این نما به گام‌ها</translation>
    </message>
    <message>
        <source>My lesson</source>
        <translation>درس من</translation>
    </message>
    <message>
        <source>&amp;Teacher’s notes</source>
        <translation>یادداشت‌های معلم</translation>
    </message>
    <message>
        <source>A 45-minute &amp;lesson</source>
        <translation>درس 45 دقیقه‌ای</translation>
    </message>
    <message>
        <source>Lesson &amp;plan…</source>
        <translation>طرح درس…</translation>
    </message>
    <message>
        <source>Lesson plan</source>
        <translation>طرح درس</translation>
    </message>
    <message>
        <source>Steps %1 to %2</source>
        <translation>گام‌های %1 تا %2</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>درس‌ها</translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation>گام قبلی</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>گام بعدی</translation>
    </message>
    <message>
        <source>Show the &amp;answer</source>
        <translation>نمایش پاسخ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>پاسخ</translation>
    </message>
    <message>
        <source>&amp;Hide answers</source>
        <translation>نهفتن پاسخ‌ها</translation>
    </message>
    <message>
        <source>&amp;Reset for the next class</source>
        <translation>بازنشانی برای کلاس بعد</translation>
    </message>
    <message>
        <source>Ear&amp;lier games…</source>
        <translation>بازی‌های پیشین…</translation>
    </message>
    <message>
        <source>The work on this lesson is kept. To clear it, choose Class › Reset for the next class.</source>
        <translation>کارهای این درس نگه داشته شده است. برای پاک کردن آن‌ها «کلاس › بازنشانی برای کلاس بعد» را انتخاب کنید.</translation>
    </message>
    <message>
        <source>&amp;Challenges</source>
        <translation>چالش‌ها</translation>
    </message>
    <message>
        <source>Pupils’ s&amp;heet…</source>
        <translation>برگهٔ دانش‌آموزان…</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonDocument</name>
    <message>
        <source>Lesson</source>
        <translation>درس</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>درس</translation>
    </message>
    <message>
        <source>&amp;Save the lesson</source>
        <translation>ذخیرهٔ درس</translation>
    </message>
    <message>
        <source>Save the &amp;lesson as…</source>
        <translation>ذخیرهٔ درس با نام…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>ذخیرهٔ درس</translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation>درس ذخیره‌نشده</translation>
    </message>
    <message>
        <source>The lesson %1 has changes that are not saved.</source>
        <translation>درس %1 تغییرهای ذخیره‌نشده دارد.</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonEditor</name>
    <message>
        <source>A lesson holds at most %1 steps.</source>
        <translation>هر درس حداکثر %1 گام دارد.</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>انتقال به بالا</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>انتقال به پایین</translation>
    </message>
    <message>
        <source>A text holds at most %1 characters.</source>
        <translation>هر متن حداکثر %1 نویسه دارد.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>بله</translation>
    </message>
    <message>
        <source>No</source>
        <translation>نه</translation>
    </message>
    <message>
        <source>The step keeps its earlier answer.</source>
        <translation>پاسخ پیشین این گام سر جایش می‌ماند.</translation>
    </message>
</context>
<context>
    <name>wythoff::LessonPlayer</name>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>‏%1 · گام %2 از %3</translation>
    </message>
</context>
<context>
    <name>wythoff::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>پرونده</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>The work could not be finished.</source>
        <translation>کار به پایان نرسید.</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>ارائه</translation>
    </message>
    <message>
        <source>&amp;Class</source>
        <translation>کلاس</translation>
    </message>
</context>
<context>
    <name>wythoff::MoveGraphModel</name>
    <message>
        <source>Exploring the move graph</source>
        <translation>کاوش گراف حرکت‌ها</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>حرکت به</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>نتیجه</translation>
    </message>
</context>
<context>
    <name>wythoff::MoveList</name>
    <message>
        <source>Start</source>
        <translation>شروع</translation>
    </message>
    <message>
        <source>✗ Missed a win: %1</source>
        <translation>✗ برد ازدست‌رفته: %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>بازیکن</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>حرکت</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مرور</translation>
    </message>
</context>
<context>
    <name>wythoff::MoveListModel</name>
    <message>
        <source>✗ marks a move that threw away a win. Click it to see on the board what would have won.</source>
        <translation>علامت ✗ حرکتی را نشان می‌دهد که برد را از دست داد. روی آن کلیک کنید تا حرکت برنده را روی صفحه ببینید.</translation>
    </message>
</context>
<context>
    <name>wythoff::MovesPanel</name>
    <message>
        <source>Click a move to go back to it.</source>
        <translation>برای بازگشت به هر حرکت روی آن کلیک کنید.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>حرکت‌ها</translation>
    </message>
</context>
<context>
    <name>wythoff::NewGameDialog</name>
    <message>
        <source>Go on from the score %1</source>
        <translation>ادامه از امتیاز %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>بازی</translation>
    </message>
</context>
<context>
    <name>wythoff::NotesWindow</name>
    <message>
        <source>Next: the class sees the answer.</source>
        <translation>بعدی: کلاس پاسخ را می‌بیند.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>بعدی: %1</translation>
    </message>
    <message>
        <source>Next: the summary.</source>
        <translation>بعدی: جمع‌بندی.</translation>
    </message>
    <message>
        <source>Next: one more step on the board.</source>
        <translation>بعدی: یک گام دیگر روی صفحه.</translation>
    </message>
</context>
<context>
    <name>wythoff::PilesView</name>
    <message>
        <source>Piles</source>
        <translation>کپه‌ها</translation>
    </message>
    <message>
        <source>Click a counter to take it and those to its right. With Shift, take as many from both piles.</source>
        <translation>روی یک مهره کلیک کنید تا آن و مهره‌های سمت راستش را بردارید. با Shift همان تعداد را از هر دو کپه برمی‌دارید.</translation>
    </message>
</context>
<context>
    <name>wythoff::PlayAgain</name>
    <message>
        <source>Next game</source>
        <translation>دور بعد</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>بازی دوباره</translation>
    </message>
    <message>
        <source>Next level: %1</source>
        <translation>سطح بعدی: %1</translation>
    </message>
    <message>
        <source>Easier: %1</source>
        <translation>آسان‌تر: %1</translation>
    </message>
    <message>
        <source>Next g&amp;ame</source>
        <translation>دور بعد</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>بازی دوباره</translation>
    </message>
</context>
<context>
    <name>wythoff::QueenExports</name>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>کاربرگ…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>صفحه</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>نمودار</translation>
    </message>
    <message>
        <source>Move graph</source>
        <translation>گراف حرکت‌ها</translation>
    </message>
    <message>
        <source>The picture would give the answers away.</source>
        <translation>این تصویر پاسخ‌ها را لو می‌دهد.</translation>
    </message>
    <message>
        <source>Exploring the move graph</source>
        <translation>کاوش گراف حرکت‌ها</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>جدول خالی است.</translation>
    </message>
    <message>
        <source>How many rows, from n = %1?</source>
        <translation>چند سطر، با شروع از ⁦n = %1⁩؟</translation>
    </message>
    <message>
        <source>OEIS b-file of x</source>
        <translation>پروندهٔ ⁦OEIS b-file⁩ برای x</translation>
    </message>
    <message>
        <source>OEIS b-file of y</source>
        <translation>پروندهٔ ⁦OEIS b-file⁩ برای y</translation>
    </message>
    <message>
        <source>Table of cold pairs…</source>
        <translation>جدول جفت‌های سرد…</translation>
    </message>
    <message>
        <source>1: a small board</source>
        <translation>1: صفحه‌ای کوچک</translation>
    </message>
    <message>
        <source>2: a board and a table</source>
        <translation>2: صفحه و جدول</translation>
    </message>
    <message>
        <source>3: beyond the board</source>
        <translation>3: فراتر از صفحه</translation>
    </message>
    <message>
        <source>One page, any board size</source>
        <translation>یک برگه، صفحه با هر اندازه</translation>
    </message>
</context>
<context>
    <name>wythoff::QueenPage</name>
    <message>
        <source>&amp;Game</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>نما</translation>
    </message>
    <message>
        <source>Close the rule’s details</source>
        <translation>بستن جزئیات قاعده</translation>
    </message>
    <message>
        <source>&amp;Welcome card</source>
        <translation>کارت خوشامد</translation>
    </message>
    <message>
        <source>M&amp;ore games</source>
        <translation>بازی‌های بیشتر</translation>
    </message>
    <message>
        <source>There is nothing to paste: copy a list of positions first.</source>
        <translation>چیزی برای چسباندن نیست: اول فهرستی از وضعیت‌ها را کپی کنید.</translation>
    </message>
    <message>
        <source>Reading the pasted list</source>
        <translation>خواندن فهرست چسبانده‌شده</translation>
    </message>
    <message>
        <source>the pasted list</source>
        <translation>فهرست چسبانده‌شده</translation>
    </message>
    <message>
        <source>Paste a l&amp;ist of positions</source>
        <translation>چسباندن فهرست وضعیت‌ها</translation>
    </message>
</context>
<context>
    <name>wythoff::QueenStarts</name>
    <message>
        <source>As in the chosen picture</source>
        <translation>مانند تصویر انتخاب‌شده</translation>
    </message>
    <message>
        <source>On a square that I type</source>
        <translation>از خانه‌ای که تایپ می‌کنم</translation>
    </message>
    <message>
        <source>On a square that I click</source>
        <translation>از خانه‌ای که رویش کلیک می‌کنم</translation>
    </message>
    <message>
        <source>Where the second player puts the queen</source>
        <translation>از جایی که بازیکن دوم وزیر را می‌گذارد</translation>
    </message>
    <message>
        <source>or type one, such as 25, 30</source>
        <translation>یا خانه‌ای بنویسید، مانند ⁦25, 30⁩</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>شروع</translation>
    </message>
    <message>
        <source>Sq&amp;uare</source>
        <translation>خانه</translation>
    </message>
    <message>
        <source>Queens: %1</source>
        <translation>وزیرها: %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>اندازه</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>وزیرها</translation>
    </message>
    <message>
        <source>To place the queen: %1.</source>
        <translation>گذاشتن وزیر با: %1.</translation>
    </message>
    <message>
        <source>such as (25, 30), or (3, 4) (5, 0) for two queens</source>
        <translation>مانند ⁦(25, 30)⁩، یا ⁦(3, 4) (5, 0)⁩ برای دو وزیر</translation>
    </message>
</context>
<context>
    <name>wythoff::Recovery</name>
    <message>
        <source>It is kept as %1.</source>
        <translation>با نام %1 نگه داشته شد.</translation>
    </message>
    <message>
        <source>Unsaved work would be lost in a crash, so save it yourself. %1</source>
        <translation>اگر برنامه از کار بیفتد، کار ذخیره‌نشده از دست می‌رود؛ پس خودتان ذخیره‌اش کنید. %1</translation>
    </message>
    <message>
        <source>Last time the program stopped while it was opening this.</source>
        <translation>دفعهٔ پیش، برنامه هنگام باز کردن آن از کار افتاد.</translation>
    </message>
    <message>
        <source>Your work is under Game › Earlier games.</source>
        <translation>کار شما در «بازی › بازی‌های پیشین» است.</translation>
    </message>
</context>
<context>
    <name>wythoff::ResultsDialog</name>
    <message>
        <source>Step %1</source>
        <translation>گام %1</translation>
    </message>
    <message>
        <source>Each pupil finds a code at the end of the page from File › Export › Page for pupils.</source>
        <translation>هر دانش‌آموز در پایان صفحه‌ای که با «پرونده › صدور › صفحه برای دانش‌آموزان» ساخته می‌شود یک کد می‌گیرد.</translation>
    </message>
    <message>
        <source>Codes read: %1. Refused: %2. Click a step’s number to put it on the board.</source>
        <translation>کدهای خوانده‌شده: %1. ردشده: %2. روی شمارهٔ یک گام کلیک کنید تا روی صفحه بیاید.</translation>
    </message>
    <message>
        <source>The file is larger than 1 MB, which no list of results is.</source>
        <translation>پرونده بزرگ‌تر از 1 مگابایت است و هیچ فهرست نتیجه‌ای چنین بزرگ نیست.</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>پرونده خوانده نشد.</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>چیزی صادر نشد.</translation>
    </message>
</context>
<context>
    <name>wythoff::ResultsModel</name>
    <message>
        <source>Name</source>
        <translation>نام</translation>
    </message>
</context>
<context>
    <name>wythoff::RuleCard</name>
    <message>
        <source>Source: %1. The rule’s wording is reconstructed.</source>
        <translation>منبع: ⁦%1⁩. بیان قاعده بازسازی شده است.</translation>
    </message>
    <message>
        <source>Source: %1.</source>
        <translation>منبع: ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Whoever makes the last move loses.</source>
        <translation>هر کس آخرین حرکت را انجام دهد می‌بازد.</translation>
    </message>
    <message>
        <source>Misère play is only for rules without pawns or imitation counts.</source>
        <translation>بازی وارون فقط برای قاعده‌های بدون سرباز و بدون شمارش تقلید است.</translation>
    </message>
    <message>
        <source>Click a square once for a slide (arrow), again for a leap (ring). A click on the rook’s lines takes them away.</source>
        <translation>روی خانه یک بار برای لغزش (پیکان) و بار دیگر برای پرش (حلقه) کلیک کنید. کلیک روی خط‌های رخ آن‌ها را حذف می‌کند.</translation>
    </message>
    <message>
        <source>A move takes i from pile x and j from pile y.</source>
        <translation>هر حرکت از کپهٔ x به تعداد i و از کپهٔ y به تعداد j برمی‌دارد.</translation>
    </message>
    <message>
        <source>The diagram shows the moves from %1.</source>
        <translation>این طرح حرکت‌های ممکن از %1 را نشان می‌دهد.</translation>
    </message>
    <message>
        <source>Try “queen or i == 2*j”, or click the diagram.</source>
        <translation>‏«⁦queen or i == 2*j⁩» را امتحان کنید، یا روی طرح کلیک کنید.</translation>
    </message>
    <message>
        <source>Looking for a proof…</source>
        <translation>در جست‌وجوی اثبات…</translation>
    </message>
</context>
<context>
    <name>wythoff::RuleComparison</name>
    <message>
        <source>Comparing…</source>
        <translation>در حال مقایسه…</translation>
    </message>
    <message>
        <source>◇ marks %1. The cold squares are the same for x, y &lt; %2.</source>
        <translation>◇ نشانهٔ %1 است. خانه‌های سرد برای ⁦x, y &lt; %2⁩ یکسان‌اند.</translation>
    </message>
    <message>
        <source>◇ marks %1. They first differ at %2: cold here, hot there.</source>
        <translation>◇ نشانهٔ %1 است. نخستین تفاوت در %2 است: اینجا سرد، آنجا گرم.</translation>
    </message>
    <message>
        <source>◇ marks %1. They first differ at %2: hot here, cold there.</source>
        <translation>◇ نشانهٔ %1 است. نخستین تفاوت در %2 است: اینجا گرم، آنجا سرد.</translation>
    </message>
    <message>
        <source>◇ marks %1. The cold squares are the same everywhere: that is proved.</source>
        <translation>◇ نشانهٔ %1 است. خانه‌های سرد همه‌جا یکسان‌اند: این ثابت شده است.</translation>
    </message>
</context>
<context>
    <name>wythoff::RuleNameBox</name>
    <message>
        <source>Compare with</source>
        <translation>مقایسه با</translation>
    </message>
    <message>
        <source>Pick a rule, or type its name with any parameters.</source>
        <translation>قاعده‌ای انتخاب کنید، یا نامش را با پارامترهای دلخواه بنویسید.</translation>
    </message>
    <message>
        <source>no other rule</source>
        <translation>هیچ قاعده‌ای</translation>
    </message>
</context>
<context>
    <name>wythoff::RulePicker</name>
    <message>
        <source>Rule</source>
        <translation>قاعده</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>از اینجا شروع کنید</translation>
    </message>
    <message>
        <source>Make your own</source>
        <translation>خودتان بسازید</translation>
    </message>
    <message>
        <source>More moves than the queen</source>
        <translation>حرکت‌های بیشتر از وزیر</translation>
    </message>
    <message>
        <source>Fewer moves, or another goal</source>
        <translation>حرکت‌های کمتر، یا هدفی دیگر</translation>
    </message>
    <message>
        <source>Your opponent has a say</source>
        <translation>حریف هم دخالت دارد</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>پژوهش</translation>
    </message>
</context>
<context>
    <name>wythoff::ScreenSaverHold</name>
    <message>
        <source>Presenting</source>
        <translation>در حال ارائه</translation>
    </message>
</context>
<context>
    <name>wythoff::SettingsActions</name>
    <message>
        <source>&amp;Theme</source>
        <translation>ظاهر</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>مانند سیستم</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>روشن</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>تیره</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>کنتراست بالا</translation>
    </message>
    <message>
        <source>Text &amp;size</source>
        <translation>اندازهٔ متن</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>زبان</translation>
    </message>
    <message>
        <source>&amp;Animate moves</source>
        <translation>پویانمایی حرکت‌ها</translation>
    </message>
    <message>
        <source>Reset settings and layout</source>
        <translation>بازنشانی تنظیمات و چیدمان</translation>
    </message>
</context>
<context>
    <name>wythoff::SlideCard</name>
    <message>
        <source>That is the end of the lesson.</source>
        <translation>درس به پایان رسید.</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>درس بعدی: %1</translation>
    </message>
</context>
<context>
    <name>wythoff::Solutions</name>
    <message>
        <source>Solving %1</source>
        <translation>در حال حل %1</translation>
    </message>
    <message>
        <source>Computing Grundy values</source>
        <translation>محاسبهٔ مقدارهای گراندی</translation>
    </message>
    <message>
        <source>Looking for a proof</source>
        <translation>در جست‌وجوی اثبات</translation>
    </message>
</context>
<context>
    <name>wythoff::StatusCard</name>
    <message>
        <source>Place the queen</source>
        <translation>وزیر را بگذارید</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>کاوش</translation>
    </message>
    <message>
        <source>Queen %1 on %2</source>
        <translation>وزیر %1 در %2</translation>
    </message>
    <message>
        <source>Queen on %1</source>
        <translation>وزیر در %1</translation>
    </message>
    <message>
        <source>Click the square where the game is to start. To move first: %1.</source>
        <translation>روی خانه‌ای که بازی باید از آن شروع شود کلیک کنید. نوبت اول: %1.</translation>
    </message>
    <message>
        <source>Click a square to inspect it, and once more to put the queen there.</source>
        <translation>برای وارسی خانه روی آن کلیک کنید، و یک بار دیگر تا وزیر آنجا قرار بگیرد.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>ادامه</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>مکث</translation>
    </message>
</context>
<context>
    <name>wythoff::StatusLine</name>
    <message>
        <source>Resume solving</source>
        <translation>ادامهٔ حل</translation>
    </message>
    <message>
        <source>%1 squares across</source>
        <translation>پهنا: %1 خانه</translation>
    </message>
</context>
<context>
    <name>wythoff::StepBar</name>
    <message>
        <source>Stop presenting</source>
        <translation>پایان ارائه</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>جمع‌بندی</translation>
    </message>
    <message>
        <source>Challenge %1 of %2: %3</source>
        <translation>چالش %1 از %2: %3</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>گام %1 از %2</translation>
    </message>
    <message>
        <source>This lesson has no steps yet. Set up the board, and add it as a step.</source>
        <translation>این درس هنوز گامی ندارد. صفحه را آماده کنید و آن را به گام‌ها بیفزایید.</translation>
    </message>
</context>
<context>
    <name>wythoff::StepTools</name>
    <message>
        <source>Done with pawns</source>
        <translation>پایان چیدن</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>بررسی</translation>
    </message>
</context>
<context>
    <name>wythoff::TablePanel</name>
    <message>
        <source>Copy</source>
        <translation>کپی</translation>
    </message>
    <message>
        <source>Answers are hidden. The table grows with the sieve, in Discover.</source>
        <translation>پاسخ‌ها پنهان‌اند. در حالت «کشف»، جدول همراه با غربال پر می‌شود.</translation>
    </message>
    <message>
        <source>These pairs are still being solved.</source>
        <translation>این جفت‌ها هنوز در حال محاسبه‌اند.</translation>
    </message>
    <message>
        <source>These pairs are not known: they lie beyond what is solved.</source>
        <translation>این جفت‌ها معلوم نیستند: بیرون از محدودهٔ حل‌شده‌اند.</translation>
    </message>
    <message>
        <source>This rule’s cold squares cannot be listed in order, because a column may hold endlessly many. The board and the chart show them.</source>
        <translation>خانه‌های سرد این قاعده را نمی‌توان به‌ترتیب فهرست کرد، چون یک ستون ممکن است بی‌نهایت خانهٔ سرد داشته باشد. صفحه و نمودار آن‌ها را نشان می‌دهند.</translation>
    </message>
    <message>
        <source>◇ marks %1.</source>
        <translation>◇ نشانهٔ %1 است.</translation>
    </message>
</context>
<context>
    <name>wythoff::TaskBar</name>
    <message>
        <source>It does not count yet, as answers were shown.</source>
        <translation>چون پاسخ‌ها نشان داده شد، هنوز حساب نمی‌شود.</translation>
    </message>
</context>
<context>
    <name>wythoff::TaskModel</name>
    <message>
        <source>Type a number first.</source>
        <translation>اول یک عدد بنویسید.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>درست است!</translation>
    </message>
    <message>
        <source>Not that one. Try again.</source>
        <translation>این نیست. دوباره تلاش کنید.</translation>
    </message>
</context>
<context>
    <name>wythoff::Timeline</name>
    <message>
        <source>A draw</source>
        <translation>مساوی</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>برنده: %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 برد</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>نوبت %1</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>شما بردید!</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>نوبت شما</translation>
    </message>
    <message>
        <source>Your move, as %1</source>
        <translation>نوبت شما، در نقش %1</translation>
    </message>
</context>
<context>
    <name>wythoff::ViewActions</name>
    <message>
        <source>Zoom &amp;in</source>
        <translation>بزرگ‌نمایی</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>کوچک‌نمایی</translation>
    </message>
    <message>
        <source>&amp;Fit the game</source>
        <translation>تمام بازی</translation>
    </message>
    <message>
        <source>&amp;Go to square…</source>
        <translation>رفتن به خانه…</translation>
    </message>
    <message>
        <source>Go to cold &amp;pair…</source>
        <translation>رفتن به جفت سرد…</translation>
    </message>
    <message>
        <source>&amp;Reveal the next layer</source>
        <translation>آشکار کردن لایهٔ بعد</translation>
    </message>
    <message>
        <source>Pa&amp;nel</source>
        <translation>پنل</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>لایه‌ها</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>صفحهٔ شطرنج</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>مختصات</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>وزیر</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>حرکت‌های مجاز</translation>
    </message>
    <message>
        <source>Cold squares</source>
        <translation>خانه‌های سرد</translation>
    </message>
    <message>
        <source>Winning moves and verdicts</source>
        <translation>حرکت‌های برنده و نتیجه‌ها</translation>
    </message>
    <message>
        <source>Beams</source>
        <translation>پرتوها</translation>
    </message>
    <message>
        <source>Wythoff’s beams, for reference</source>
        <translation>پرتوهای ویتهوف، برای مقایسه</translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>مقدارهای گراندی</translation>
    </message>
    <message>
        <source>Sho&amp;w</source>
        <translation>نمایش</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>صفحه</translation>
    </message>
    <message>
        <source>The board and the piles</source>
        <translation>صفحه و کپه‌ها</translation>
    </message>
    <message>
        <source>The piles alone</source>
        <translation>فقط کپه‌ها</translation>
    </message>
    <message>
        <source>The panel alone</source>
        <translation>فقط پنل</translation>
    </message>
    <message>
        <source>The lesson’s caption alone</source>
        <translation>فقط زیرنویس درس</translation>
    </message>
    <message>
        <source>Switch between board and piles</source>
        <translation>جابه‌جایی میان صفحه و کپه‌ها</translation>
    </message>
</context>
<context>
    <name>wythoff::WelcomeCard</name>
    <message>
        <source>The queen can move here.</source>
        <translation>وزیر می‌تواند به اینجا برود.</translation>
    </message>
    <message>
        <source>A cold square: whoever must move from it loses.</source>
        <translation>خانهٔ سرد: هر کس باید از آن حرکت کند می‌بازد.</translation>
    </message>
    <message>
        <source>The beams: lines that the cold squares follow.</source>
        <translation>پرتوها: خط‌هایی که خانه‌های سرد در امتدادشان قرار دارند.</translation>
    </message>
    <message>
        <source>Two players take turns to move the queen any distance left, down, or diagonally toward the corner. Whoever moves her onto the star wins.</source>
        <translation>دو بازیکن به نوبت وزیر را هر چند خانه به چپ، به پایین یا قطری به سوی گوشه حرکت می‌دهند. هر کس آن را به ستاره برساند می‌برد.</translation>
    </message>
</context>
<context>
    <name>wythoff::WhyPanel</name>
    <message>
        <source>Checking…</source>
        <translation>در حال بررسی…</translation>
    </message>
    <message>
        <source>Checking the four descriptions</source>
        <translation>بررسی چهار توصیف</translation>
    </message>
    <message>
        <source>Cold squares: %1 by the formula, %2 by the greedy rule, %3 by Fibonacci digits, %4 by the mex.</source>
        <translation>خانه‌های سرد: %1 با فرمول، %2 با قاعدهٔ حریصانه، %3 با رقم‌های فیبوناچی، %4 با mex.</translation>
    </message>
    <message>
        <source>The four sets are the same.</source>
        <translation>هر چهار مجموعه یکسان‌اند.</translation>
    </message>
    <message>
        <source>They first differ at %1.</source>
        <translation>نخستین تفاوت در %1 است.</translation>
    </message>
    <message>
        <source>Answers are hidden</source>
        <translation>پاسخ‌ها پنهان‌اند</translation>
    </message>
    <message>
        <source>This panel explains why a square is cold or hot, once they are shown.</source>
        <translation>وقتی پاسخ‌ها آشکار شوند، این پنل توضیح می‌دهد چرا یک خانه سرد یا گرم است.</translation>
    </message>
    <message>
        <source>This is for a lone queen. With several, see the Grundy panel.</source>
        <translation>این برای یک وزیر تنهاست. با چند وزیر، بخش گراندی را ببینید.</translation>
    </message>
    <message>
        <source>This is for a game that starts there, before any pawn or imitation.</source>
        <translation>این برای بازی‌ای است که از آنجا آغاز شود، پیش از هر سرباز یا تقلید.</translation>
    </message>
</context>
<context>
    <name>wythoff::WorksheetDialog</name>
    <message>
        <source>Part</source>
        <translation>بخش</translation>
    </message>
    <message>
        <source>Pupils’ sheet</source>
        <translation>برگهٔ دانش‌آموزان</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::BoardView</name>
    <message>
        <source>Board</source>
        <translation>صفحه</translation>
    </message>
    <message>
        <source>Cursor: %1</source>
        <translation>مکان‌نما: %1</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::EdgeButtons</name>
    <message>
        <source>Wider</source>
        <translation>پهن‌تر</translation>
    </message>
    <message>
        <source>Narrower</source>
        <translation>باریک‌تر</translation>
    </message>
    <message>
        <source>Taller</source>
        <translation>بلندتر</translation>
    </message>
    <message>
        <source>Shorter</source>
        <translation>کوتاه‌تر</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::FindingsModel</name>
    <message>
        <source>example ›</source>
        <translation>نمونه ›</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>در حال شمارش</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::Gallery</name>
    <message>
        <source>More games</source>
        <translation>بازی‌های بیشتر</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryActions</name>
    <message>
        <source>&amp;Wythoff’s game</source>
        <translation>بازی ویتهوف</translation>
    </message>
    <message>
        <source>Make the &amp;move</source>
        <translation>انجام حرکت</translation>
    </message>
    <message>
        <source>&amp;Edit the position</source>
        <translation>ویرایش وضعیت</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>ویرایش</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>Present with &amp;Why</source>
        <translation>ارائه با «چرا؟»</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>چرا؟</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>نما</translation>
    </message>
    <message>
        <source>M&amp;ore games</source>
        <translation>بازی‌های بیشتر</translation>
    </message>
    <message>
        <source>&amp;New game…</source>
        <translation>بازی جدید…</translation>
    </message>
    <message>
        <source>Cop&amp;y the position</source>
        <translation>کپی وضعیت</translation>
    </message>
    <message>
        <source>&amp;Paste a position</source>
        <translation>چسباندن وضعیت</translation>
    </message>
    <message>
        <source>The position is on the clipboard, as text.</source>
        <translation>وضعیت به‌صورت متن در کلیپ‌بورد است.</translation>
    </message>
    <message>
        <source>&amp;Draw arrows and circles</source>
        <translation>رسم پیکان و دایره</translation>
    </message>
    <message>
        <source>&amp;Erase the drawings</source>
        <translation>پاک کردن رسم‌ها</translation>
    </message>
    <message>
        <source>&amp;Findings…</source>
        <translation>یافته‌ها…</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>بازی</translation>
    </message>
    <message>
        <source>What you pasted is no position of this game.</source>
        <translation>آنچه چسباندید وضعیتی از این بازی نیست.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryExports</name>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>کاربرگ…</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>صفحه</translation>
    </message>
    <message>
        <source>Thermograph</source>
        <translation>دمانگاشت</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>پیش‌نمایش</translation>
    </message>
    <message>
        <source>1: easy</source>
        <translation>1: آسان</translation>
    </message>
    <message>
        <source>3: hard</source>
        <translation>3: سخت</translation>
    </message>
    <message>
        <source>2: medium</source>
        <translation>2: کمی سخت‌تر</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryPage</name>
    <message>
        <source>On the board</source>
        <translation>روی صفحه</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>کلیدهای جهت</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>حرکت دادن مکان‌نما</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>‏⁦Home⁩، ⁦End⁩</translation>
    </message>
    <message>
        <source>Go to the first or the last place to play</source>
        <translation>رفتن به نخستین یا آخرین جای قابل بازی</translation>
    </message>
    <message>
        <source>Enter or Space</source>
        <translation>‏Enter یا فاصله</translation>
    </message>
    <message>
        <source>Click at the cursor; with Shift, right-click</source>
        <translation>کلیک در محل مکان‌نما؛ با Shift، کلیک راست</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>بازی‌های بیشتر</translation>
    </message>
    <message>
        <source>Your own position</source>
        <translation>وضعیت خودتان</translation>
    </message>
    <message>
        <source>Click a tile to play that game. Its rules stand beside its board.</source>
        <translation>روی هر کارت کلیک کنید تا آن بازی باز شود. قاعده‌هایش کنار صفحهٔ آن آمده است.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryStarts</name>
    <message>
        <source>Misère: the last move loses</source>
        <translation>وارون: آخرین حرکت می‌بازد</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::GalleryTasks</name>
    <message>
        <source>Not known: the search was stopped.</source>
        <translation>معلوم نیست: جست‌وجو متوقف شد.</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>در حال حل</translation>
    </message>
    <message>
        <source>Not known: this lies beyond what is solved.</source>
        <translation>معلوم نیست: بیرون از محدودهٔ حل‌شده است.</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>در برابر بهترین بازی هیچ حرکتی برنده نیست.</translation>
    </message>
    <message>
        <source>A winning move: %1.</source>
        <translation>یک حرکت برنده: %1.</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>خوب بازی کردید!</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>این بار نشد.</translation>
    </message>
    <message>
        <source>Whether that move wins is not known.</source>
        <translation>معلوم نیست این حرکت برنده است یا نه.</translation>
    </message>
    <message>
        <source>Right: that move wins.</source>
        <translation>درست است: این حرکت برنده است.</translation>
    </message>
    <message>
        <source>That move does not win against best play.</source>
        <translation>این حرکت در برابر بهترین بازی نمی‌برد.</translation>
    </message>
    <message>
        <source>At the start: %1</source>
        <translation>در آغاز بازی: %1</translation>
    </message>
    <message>
        <source>The computer begins, and can win.</source>
        <translation>رایانه شروع می‌کند و می‌تواند ببرد.</translation>
    </message>
    <message>
        <source>The computer begins, and you can win.</source>
        <translation>رایانه شروع می‌کند و شما می‌توانید ببرید.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::MoveEntry</name>
    <message>
        <source>Hint: %1.</source>
        <translation>راهنمایی: %1.</translation>
    </message>
    <message>
        <source>No winning move is known.</source>
        <translation>حرکت برنده‌ای شناخته نشده است.</translation>
    </message>
    <message>
        <source>No move wins against best play.</source>
        <translation>در برابر بهترین بازی هیچ حرکتی برنده نیست.</translation>
    </message>
    <message>
        <source>Type how many to take, then click a pile.</source>
        <translation>تعداد برداشت را بنویسید، سپس روی یک کپه کلیک کنید.</translation>
    </message>
    <message>
        <source>No winning move is known. A guess: %1.</source>
        <translation>حرکت برنده‌ای شناخته نشده است. یک حدس: %1.</translation>
    </message>
    <message>
        <source>Drag for an arrow, or click for a circle. The same again erases it.</source>
        <translation>برای پیکان بکشید، یا برای دایره کلیک کنید. تکرار همان کار آن را پاک می‌کند.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::MovesModel</name>
    <message>
        <source>Reviewing</source>
        <translation>در حال مرور</translation>
    </message>
    <message>
        <source>Slips found: %1.</source>
        <translation>اشتباه‌های پیداشده: %1.</translation>
    </message>
    <message>
        <source>Some positions were too large to judge.</source>
        <translation>بعضی وضعیت‌ها برای ارزیابی بیش از حد بزرگ بودند.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::Narration</name>
    <message>
        <source>With best play it ends in a draw.</source>
        <translation>با بهترین بازی، نتیجه مساوی است.</translation>
    </message>
    <message>
        <source>With best play you win by %1.</source>
        <translation>با بهترین بازی، با اختلاف %1 می‌برید.</translation>
    </message>
    <message>
        <source>%1 can win by %2.</source>
        <translation>‏%1 می‌تواند با اختلاف %2 ببرد.</translation>
    </message>
    <message>
        <source>The computer can win, whatever you do.</source>
        <translation>هر کاری بکنید، رایانه می‌تواند ببرد.</translation>
    </message>
    <message>
        <source>With best play you win.</source>
        <translation>با بهترین بازی، شما می‌برید.</translation>
    </message>
    <message>
        <source>%1 can win, whatever the other does.</source>
        <translation>‏%1 می‌تواند ببرد، حریف هر کاری بکند.</translation>
    </message>
    <message>
        <source>Who wins is not known.</source>
        <translation>معلوم نیست چه کسی می‌برد.</translation>
    </message>
    <message>
        <source>Working out who wins…</source>
        <translation>در حال محاسبهٔ برنده…</translation>
    </message>
    <message>
        <source>The computer is guessing.</source>
        <translation>رایانه با حدس بازی می‌کند.</translation>
    </message>
    <message>
        <source>The computer’s move was a guess.</source>
        <translation>حرکت رایانه حدسی بود.</translation>
    </message>
    <message>
        <source>The computer waits while an earlier position is shown.</source>
        <translation>تا وقتی وضعیتی قبلی نمایش داده می‌شود، رایانه صبر می‌کند.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Last move: %1.</source>
        <translation>آخرین حرکت: %1.</translation>
    </message>
    <message>
        <source>The computer can win by %1.</source>
        <translation>رایانه می‌تواند با اختلاف %1 ببرد.</translation>
    </message>
    <message>
        <source>You lose, unless the computer slips.</source>
        <translation>می‌بازید، مگر اینکه رایانه اشتباه کند.</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::Panels</name>
    <message>
        <source>Why?</source>
        <translation>چرا؟</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>بازی</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::PlayModel</name>
    <message>
        <source>The search was stopped.</source>
        <translation>جست‌وجو متوقف شد.</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>در حال حل</translation>
    </message>
</context>
<context>
    <name>wythoff::gallery::SetupCard</name>
    <message>
        <source>Click free space for a new dot. Drag from dot to dot for a link, or to free space to move the dot. Click a link to claim it. A right click removes a dot or a link.</source>
        <translation>برای نقطهٔ جدید روی جای خالی کلیک کنید. برای پیوند، از نقطه‌ای به نقطهٔ دیگر بکشید؛ برای جابه‌جا کردن نقطه، آن را به جای خالی بکشید. برای گرفتن پیوند روی آن کلیک کنید. کلیک راست نقطه یا پیوند را حذف می‌کند.</translation>
    </message>
    <message>
        <source>Type or paste a sum here. A click on a box makes that move, and a right click takes its tree away.</source>
        <translation>یک مجموع را اینجا بنویسید یا بچسبانید. کلیک روی یک کادر آن حرکت را انجام می‌دهد و کلیک راست درختش را حذف می‌کند.</translation>
    </message>
    <message>
        <source>A click on a line cuts there, and a right click takes that cake away.</source>
        <translation>کلیک روی یک خط همان‌جا را می‌بُرد و کلیک راست آن کیک را حذف می‌کند.</translation>
    </message>
    <message>
        <source>Click a square again and again to choose what it holds. The + and − at the edges resize the board.</source>
        <translation>چند بار روی یک خانه کلیک کنید تا انتخاب کنید چه چیزی در آن باشد. دکمه‌های ⁦+⁩ و ⁦−⁩ در لبه‌ها اندازهٔ صفحه را تغییر می‌دهند.</translation>
    </message>
    <message>
        <source>Click the board to change it. The + and − at its edges resize it.</source>
        <translation>برای تغییر صفحه روی آن کلیک کنید. دکمه‌های ⁦+⁩ و ⁦−⁩ در لبه‌ها اندازه‌اش را تغییر می‌دهند.</translation>
    </message>
    <message>
        <source>A click adds 1, and a right click takes 1 away. The + and − at the side add or remove a pile or a coin.</source>
        <translation>هر کلیک 1 می‌افزاید و کلیک راست 1 کم می‌کند. دکمه‌های + و − در کنار، یک کپه یا سکه می‌افزایند یا برمی‌دارند.</translation>
    </message>
</context>
</TS>
