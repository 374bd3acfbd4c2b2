<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Board</name>
    <message>
        <source>The odds gave these numbers no chance.</source>
        <translation>按设定的概率分布，这些数本不该出现。</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message>
        <source>There is no option “%1”. See “%2”.</source>
        <translation>没有“%1”这个选项。请参阅“%2”。</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1请参阅“%2”。</translation>
    </message>
    <message>
        <source>This option needs a value. See “%1”.</source>
        <translation>此选项需要一个值。请参阅“%1”。</translation>
    </message>
    <message>
        <source>There is no subcommand “%1”. Choose one of: %2.</source>
        <translation>没有“%1”这个子命令。可选的有：%2。</translation>
    </message>
    <message>
        <source>“%1” belongs to no option. Put quotation marks around a value with spaces, or see “%2”.</source>
        <translation>“%1”不属于任何选项。含空格的值请加上引号，或参阅“%2”。</translation>
    </message>
    <message>
        <source>This option is only for the window. Leave it out, or leave out the subcommand.</source>
        <translation>此选项只用于窗口。请去掉它，或去掉子命令。</translation>
    </message>
    <message>
        <source>This option is only for: %1. Leave it out, or use such a subcommand.</source>
        <translation>此选项只用于：%1。请去掉它，或改用这些子命令。</translation>
    </message>
    <message>
        <source>This option is given more than once. Keep one.</source>
        <translation>此选项出现了不止一次。请只保留一个。</translation>
    </message>
    <message>
        <source>The game “%1” does not have this option. Leave it out, or set --game to: %2.</source>
        <translation>游戏“%1”没有此选项。请去掉它，或把 --game 设为：%2。</translation>
    </message>
    <message>
        <source>These options do not go together. Keep one.</source>
        <translation>这些选项不能同时使用。请只保留一个。</translation>
    </message>
    <message>
        <source>“%1” is not known. Choose one of: %2.</source>
        <translation>无法识别“%1”。可选的有：%2。</translation>
    </message>
</context>
<context>
    <name>CellRows</name>
    <message>
        <source>at %1 = %2: min = %3</source>
        <translation>%1 = %2 时最小：%3</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>information</source>
        <translation>信息量</translation>
    </message>
    <message>
        <source>bits left</source>
        <translation>剩余熵</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>信道容量</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>CodeGame</name>
    <message>
        <source>length %1</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>%1 digits</source>
        <translation>%1 个数字</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 种颜色</translation>
    </message>
    <message>
        <source>no symbol twice</source>
        <translation>不重复</translation>
    </message>
    <message>
        <source>Code breaking</source>
        <translation>猜密码</translation>
    </message>
    <message>
        <source>%1 places, %2 digits</source>
        <translation>%1 位，%2 个数字</translation>
    </message>
    <message>
        <source>%1 pegs, %2 colours</source>
        <translation>%1 位，%2 种颜色</translation>
    </message>
    <message>
        <source>A hidden code</source>
        <translation>电脑藏好的密码</translation>
    </message>
    <message>
        <source>Type a code, or click its pegs.</source>
        <translation>输入密码，或逐位点击。</translation>
    </message>
    <message>
        <source>%1: codes by answer (A, B)</source>
        <translation>猜 %1：每种回答 (A, B) 剩几个密码</translation>
    </message>
    <message numerus="yes">
        <source>Think of a code of %n peg(s), and write it down.</source>
        <translation>
            <numerusform>想一个 %n 位的密码，把它写下来。</numerusform>
        </translation>
    </message>
    <message>
        <source>A code is hidden.</source>
        <translation>密码已经藏好了。</translation>
    </message>
    <message>
        <source>One of %1 codes is hidden.</source>
        <translation>密码藏好了，一共有 %1 种可能。</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>猜 %1，回答是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2, which leaves %3 code(s).</source>
        <translation>
            <numerusform>猜 %1，回答是 %2，还剩 %3 个密码。</numerusform>
        </translation>
    </message>
    <message>
        <source>No code gives the answer %1 to the guess %2.</source>
        <translation>不管密码是什么，猜 %2 都不可能得到 %1。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>An answer and its guess, as in &quot;1A2B for 1122&quot;.</extracomment>
        <translation>猜 %2 得 %1</translation>
    </message>
    <message>
        <source>No code fits all of these answers: %1.</source>
        <translation>没有一个密码同时符合这些回答：%1。</translation>
    </message>
    <message>
        <source>if %1: stop</source>
        <translation>若回答 %1：结束</translation>
    </message>
    <message>
        <source>keep each code that would score</source>
        <translation>只留下这样的密码：</translation>
    </message>
    <message>
        <source>  %1 against %2</source>
        <translation>  与 %2 对比得到 %1</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>同样的回答</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>The number of pegs must be from %1 to %2, not %3.</source>
        <translation>位数必须在 %1 到 %2 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>The number of colours must be from %1 to %2, not %3.</source>
        <translation>颜色（数字）的个数必须在 %1 到 %2 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>%1 pegs cannot all differ with only %2 colours. Add colours, remove pegs or allow repeats.</source>
        <translation>只有 %2 个数字，凑不出不重复的 %1 位密码。请增加数字个数、减少位数或允许重复。</translation>
    </message>
    <message>
        <source>The strategy “%1” takes at most %2 codes, not %3. Choose a smaller board or another strategy.</source>
        <translation>“%1”策略最多能处理 %2 个密码，现在有 %3 个。请缩小规模，或换一种策略。</translation>
    </message>
    <message>
        <source>The secret is not a code of this board. Choose another.</source>
        <translation>这个密码不符合本局的规则，不能当谜底。请换一个。</translation>
    </message>
    <message>
        <source>The guess is not a code of this board. Choose another.</source>
        <translation>这个密码不符合本局的规则，不能猜。请换一个。</translation>
    </message>
</context>
<context>
    <name>CostMeasure</name>
    <message>
        <source>if lower</source>
        <translation>谜底更小</translation>
    </message>
    <message>
        <source>if higher</source>
        <translation>谜底更大</translation>
    </message>
    <message>
        <source>%1: at worst %2 if lower, %3 if higher</source>
        <translation>猜 %1：谜底更小最多花 %2，更大最多花 %3</translation>
    </message>
    <message>
        <source>One number is left, and a right guess costs nothing.</source>
        <translation>只剩一个数，猜中不用付钱。</translation>
    </message>
    <message>
        <source>sure budget %1</source>
        <translation>保底预算 %1</translation>
    </message>
    <message>
        <source>worst cost</source>
        <translation>最多花费</translation>
    </message>
    <message>
        <source>What each guess could cost</source>
        <translation>猜哪个数，最多花多少</translation>
    </message>
    <message>
        <source>★ cheapest at worst: guess %1, with %2</source>
        <translation>★ 最坏情况下最省：猜 %1，要 %2</translation>
    </message>
</context>
<context>
    <name>CostReview</name>
    <message>
        <source>certain</source>
        <translation>必然如此</translation>
    </message>
    <message>
        <source>the dearest</source>
        <translation>最贵的</translation>
    </message>
    <message>
        <source>a bit cheaper</source>
        <translation>省了一点</translation>
    </message>
    <message>
        <source>Guesses are judged in games of up to %1 numbers.</source>
        <translation>不超过 %1 个数的游戏才能评判猜测。</translation>
    </message>
    <message>
        <source>Some guesses risked more than they had to.</source>
        <translation>有几次换个猜法，风险会更小。</translation>
    </message>
    <message>
        <source>Better guesses would have risked much less.</source>
        <translation>换成更好的猜法，风险会小很多。</translation>
    </message>
    <message>
        <source>Luck saved you nothing.</source>
        <translation>运气没有帮你省钱。</translation>
    </message>
    <message>
        <source>Luck saved you %1.</source>
        <translation>运气帮你省了 %1。</translation>
    </message>
    <message>
        <source>Luck saved you some money.</source>
        <translation>运气帮你省了一些钱。</translation>
    </message>
    <message>
        <source>%1 risked %2.</source>
        <translation>猜 %1 最多要花 %2。</translation>
    </message>
    <message>
        <source>%1 risked %2, and no guess risked less.</source>
        <translation>猜 %1 最多要花 %2，已经是最少的了。</translation>
    </message>
    <message>
        <source>%1 risked %2; the safest guess, %3, risked %4.</source>
        <translation>猜 %1 最多要花 %2；最稳的是猜 %3，最多花 %4。</translation>
    </message>
    <message>
        <source>its risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>least risk</source>
        <translation>最小风险</translation>
    </message>
    <message>
        <source>once answered</source>
        <translation>回答之后</translation>
    </message>
    <message>
        <source>A guess risks what the rest of the game could cost. Skill is the least risk, less its own. Luck is what its answer saved.</source>
        <translation>风险是从这一猜起最多要花的钱。实力 = 最小风险 − 这一猜的风险。运气是回答省下的钱。</translation>
    </message>
    <message>
        <source>figures in money</source>
        <translation>数字的单位是元</translation>
    </message>
</context>
<context>
    <name>CostTable</name>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>cost(i, j) is the least of
x + max(left, right)
over all guesses x.</source>
        <translation>每一格是所有猜测 x 中
x + max(左, 右)
的最小值。</translation>
    </message>
    <message>
        <source>%1 = 0: one number is guessed at no cost</source>
        <translation>%1 = 0：只剩一个数，猜中不用付钱</translation>
    </message>
    <message>
        <source>With only %1 left, the guess is right and costs nothing.</source>
        <translation>只剩 %1 时一定猜中，不用付钱。</translation>
    </message>
    <message>
        <source>For %1, the guess %2 has the cheapest worst case: %3.</source>
        <translation>范围是 %1 时，猜 %2 最保险：最多花 %3。</translation>
    </message>
    <message>
        <source>cost(%1, %2)</source>
        <translation>cost(%1, %2)</translation>
    </message>
    <message>
        <source>The cost table belongs to the paying game, with up to %1 numbers.</source>
        <translation>只有“猜错付钱”才有花费表，最多 %1 个数。</translation>
    </message>
    <message>
        <source>Each cell is the least money that is sure to be enough for that interval.</source>
        <translation>每一格表示：在这个区间里要保证猜中，至少得准备多少钱。</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>A secret&apos;s chance is its weight over the sum of all weights.</source>
        <translation>每个谜底的概率，等于它的权重除以权重总和。</translation>
    </message>
    <message>
        <source>All secrets are equally likely.</source>
        <translation>每个谜底都是等可能的。</translation>
    </message>
    <message>
        <source>The secret and each guess are codes of length %1, with no symbol twice. The symbols, lowest first, are %2.</source>
        <translation>谜底和每次猜的都是 %1 位密码，符号不能重复。符号从小到大是 %2。</translation>
    </message>
    <message>
        <source>The secret and each guess are codes of length %1, in which a symbol may repeat. The symbols, lowest first, are %2.</source>
        <translation>谜底和每次猜的都是 %1 位密码，符号可以重复。符号从小到大是 %2。</translation>
    </message>
    <message>
        <source>In an answer, A counts the symbols in the right place, and B those in the wrong place; no symbol counts twice. For the secret PQRS, the guess PRTQ gets 1A2B.</source>
        <translation>回答中，A 是位置也对的符号个数，B 是位置不对的符号个数，每个符号只算一次。谜底是 PQRS 时，猜 PRTQ 得到 1A2B。</translation>
    </message>
    <message>
        <source>The score is the number of guesses, the right one included.</source>
        <translation>一局要数一共猜了几次，猜中的那次也算。</translation>
    </message>
    <message>
        <source>A code fits if, as the secret, it would have given all the answers so far.</source>
        <translation>假如某个密码就是谜底，之前的每个回答都对得上，就说它“符合”。</translation>
    </message>
    <message>
        <source>Try every code as the guess, and sort the codes that fit into parts by the answer that each would give.</source>
        <translation>把每个密码都当作猜法试一试，按会得到的回答给符合的密码分组。</translation>
    </message>
    <message>
        <source>In a tie, prefer a code that fits, and then the lowest.</source>
        <translation>并列时，先选符合的密码，再选最小的。</translation>
    </message>
    <message>
        <source>Guess the lowest code that fits, comparing from the left.</source>
        <translation>猜符合的密码中最小的一个，从左往右比大小。</translation>
    </message>
    <message>
        <source>Guess the one whose largest part is smallest.</source>
        <translation>哪种猜法分出的最大一组最小，就猜哪个。</translation>
    </message>
    <message>
        <source>Guess the one with the most parts.</source>
        <translation>哪种猜法分出的组最多，就猜哪个。</translation>
    </message>
    <message>
        <source>Guess the one with the least sum of the squares of its parts&apos; sizes.</source>
        <translation>哪种猜法各组个数的平方和最小，就猜哪个。</translation>
    </message>
    <message>
        <source>Guess the one with the most bits: the sum of −p × log₂p over its parts&apos; shares p.</source>
        <translation>猜信息量最大的那个：设各组所占的比例为 p，信息量就是各个 −p × log₂p 的和。</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>The secret is a whole number from %1 to %2. Each guess is answered “higher” if the secret is higher, “lower” if it is lower, or “correct”.</source>
        <translation>谜底是 %1 到 %2 之间的整数。每猜一次，谜底比它大就回答“更大”，比它小就回答“更小”，相等就是“猜中”。</translation>
    </message>
    <message>
        <source>Guess the middle of the numbers left: add the lowest and the highest, halve, and round down.</source>
        <translation>猜剩下的数正中间的那个：最小数加最大数，除以 2，向下取整。</translation>
    </message>
    <message>
        <source>With 201 to 206 left, 407 ÷ 2 = 203.5, so guess 203.</source>
        <translation>剩下 201 到 206 时，407 ÷ 2 = 203.5，所以猜 203。</translation>
    </message>
    <message>
        <source>Guess the lowest number left.</source>
        <translation>猜剩下的数中最小的一个。</translation>
    </message>
    <message>
        <source>Each number weighs 1.</source>
        <translation>每个数的权重都是 1。</translation>
    </message>
    <message>
        <source>The cost of a run of no numbers is 0. For any other run, try each x in it: the cost of the run below x plus that of the run above x. The least such sum, plus the weight of the whole run, is its cost. Work from short runs to long ones. Guess the x that gives the cost of what is left; in a tie, the lowest.</source>
        <translation>没有数的区间，代价是 0。其他区间要逐个试其中的数 x：把 x 左右两个区间的代价相加。取最小的和，再加上整个区间的权重，就是它的代价。先算短区间，再算长区间。剩下的区间由哪个 x 得出代价，就猜哪个；并列时取最小的。</translation>
    </message>
    <message>
        <source>Never guess a number of weight 0 while any weight is left.</source>
        <translation>只要还有权重大于 0 的数，就不猜权重为 0 的数。</translation>
    </message>
    <message>
        <source>For each number left, find the chances of “lower”, “correct” and “higher” from the weights left. Its bits are the sum of −p × log₂p over these chances p.</source>
        <translation>对剩下的每个数，用剩下的权重算出“更小”“猜中”“更大”的概率 p，把各个 −p × log₂p 相加，就是它的信息量。</translation>
    </message>
    <message>
        <source>Chances of ½, ¼ and ¼ give 0.5 + 0.5 + 0.5 = 1.5 bits.</source>
        <translation>概率为 ½、¼、¼ 时，信息量是 0.5 + 0.5 + 0.5 = 1.5 比特。</translation>
    </message>
    <message>
        <source>Add up the weights of the numbers left, from the lowest on. Guess the first number at which the sum reaches half of their total.</source>
        <translation>从小到大累加剩下各数的权重。加到哪个数时首次达到总和的一半，就猜哪个数。</translation>
    </message>
    <message>
        <source>Weights of 2, 1, 4 and 3 total 10. The sums run 2, 3, 7, so guess the third.</source>
        <translation>权重是 2、1、4、3，共 10。依次累加得 2、3、7，所以猜第三个数。</translation>
    </message>
    <message>
        <source>Guess the one with the most bits; in a tie, the lowest.</source>
        <translation>猜信息量最大的数；并列时取最小的。</translation>
    </message>
    <message>
        <source>Guess the one with the fewest bits; in a tie, the lowest.</source>
        <translation>猜信息量最小的数；并列时取最小的。</translation>
    </message>
    <message>
        <source>Two numbers that weigh 30 and 50 cost 30 and 50 alone. Together, the first as x leaves 50 and the second 30. So guess the second, at a cost of 30 + 80 = 110.</source>
        <translation>两个数的权重是 30 和 50，单独的代价就是 30 和 50。合在一起时，x 取第一个剩 50，取第二个剩 30。所以猜第二个，代价是 30 + 80 = 110。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Numbers left</source>
        <translation>剩下的数</translation>
    </message>
    <message>
        <source>Write the first guess at the top. Under each guess, the next one after “lower” goes to the left, and that after “higher” to the right.</source>
        <translation>第一次猜的数写在最上面。每个数下面，“更小”之后猜的写在左边，“更大”之后猜的写在右边。</translation>
    </message>
    <message>
        <source>The secret is a whole number from %1 to %2. Each question is “Is it greater than g?”, answered “yes” or “no”. Lies allowed in a game: %3. A number is out once more answers than that speak against it. The game ends when one number is left, and the score is the number of questions.</source>
        <translation>谜底是 %1 到 %2 之间的整数。每次都问“比 g 大吗？”，回答“是”或“否”。一局最多可以说谎 %3 次。与某个数矛盾的回答超过这个次数，它就被排除。只剩一个数时结束，数一数一共问了几次。</translation>
    </message>
    <message>
        <source>Add the lowest and the highest number that are not out, halve, and round down: that is g. So the same question comes again until one side of it is out.</source>
        <translation>把还没排除的最小数和最大数相加，除以 2，向下取整，就是 g。所以同一个问题会反复问，直到有一边被排除。</translation>
    </message>
    <message>
        <source>With 201 to 206 left, 407 ÷ 2 = 203.5, so g is 203.</source>
        <translation>剩下 201 到 206 时，407 ÷ 2 = 203.5，所以 g 是 203。</translation>
    </message>
    <message>
        <source>With q questions to go, a number with no answer against it weighs q + 1, and one with an answer against it weighs 1. Before each question, find the least q at which all the numbers left weigh at most 2 to the power q. Then, for each g, weigh what would be left after “yes” and after “no”, with q − 1 to go. Ask the g whose heavier answer weighs least; in a tie, the lowest.</source>
        <translation>还剩 q 问时，与所有回答都不矛盾的数，权重是 q + 1；与一个回答矛盾的数，权重是 1。每次提问前，先找最小的 q，使剩下各数的权重和不超过 2 的 q 次方。再对每个 g，按还剩 q − 1 问，分别算出答“是”和答“否”之后剩下的权重和。哪个 g 较重的一边最轻，就问哪个；并列时取最小的。</translation>
    </message>
    <message>
        <source>Say that 201 has no answer against it, and 202 and 203 have one each. At q = 3 they weigh 4 + 1 + 1 ≤ 8. With two to go, g = 201 leaves 3 after “no” and 3 after “yes”, and g = 202 leaves 4 and 2. So ask 201.</source>
        <translation>设 201 与所有回答都不矛盾，202 和 203 各与一个回答矛盾。q = 3 时，权重和 4 + 1 + 1 ≤ 8。还剩两问时，取 g = 201，答“否”剩 3，答“是”也剩 3；取 g = 202，分别剩 4 和 2。所以问 201。</translation>
    </message>
    <message>
        <source>Lowest–highest</source>
        <translation>最小–最大</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>是否大于</translation>
    </message>
    <message>
        <source>The secret is an item of this sorted list, or it is absent and falls in a gap before, between or after the items. A look at an item is answered “higher” if the secret comes after it, “lower” if before, or “correct”. The game ends at the item, or when no item is left. The score is the number of looks.</source>
        <translation>谜底可能是这个有序列表中的元素，也可能不在列表中，而是落在元素之间或两端的空隙里。每查看一个元素，谜底在它后面就回答“更大”，在它前面就回答“更小”，相等就是“猜中”。找到元素或者没有元素可查时结束，数一数一共查看了几次。</translation>
    </message>
    <message>
        <source>Add the lowest and the highest index left, halve, and round down. Look at the item with that index.</source>
        <translation>把剩下的最小下标和最大下标相加，除以 2，向下取整，查看这个下标上的元素。</translation>
    </message>
    <message>
        <source>With the indices 201 to 206 left, 407 ÷ 2 = 203.5, so look at index 203.</source>
        <translation>剩下下标 201 到 206 时，407 ÷ 2 = 203.5，所以查看下标 203。</translation>
    </message>
    <message>
        <source>Look at the first item left.</source>
        <translation>查看剩下的第一个元素。</translation>
    </message>
    <message>
        <source>Add up the weights of the gaps and items left, in their order. Look at the first item at which the sum has reached half of their total, or at the last item if there is none.</source>
        <translation>按顺序累加剩下的空隙和元素的权重。加到哪个元素时首次达到总和的一半，就查看哪个；都没达到，就查看最后一个元素。</translation>
    </message>
    <message>
        <source>A gap, an item, a gap, an item and a gap weigh 1, 2, 3, 3 and 1, or 10 in all. The sum is 3 at the first item and 9 at the second, so look at the second.</source>
        <translation>空隙、元素、空隙、元素、空隙的权重依次是 1、2、3、3、1，共 10。加到第一个元素是 3，加到第二个是 9，所以查看第二个。</translation>
    </message>
    <message>
        <source>For each item left, find the chances of “lower”, “correct” and “higher” from the weights of the gaps and items left. Its bits are the sum of −p × log₂p over these chances p. Look at the item with the most bits; in a tie, the first.</source>
        <translation>对剩下的每个元素，用剩下的空隙和元素的权重算出“更小”“猜中”“更大”的概率 p，把各个 −p × log₂p 相加，就是它的信息量。查看信息量最大的元素；并列时取最前面的。</translation>
    </message>
    <message>
        <source>The cost of a run of no items is 0. For any other run, try each item x in it: the cost of the run before x plus that of the run after x. The least such sum, plus the weights of the run&apos;s items and of the gaps in and around it, is its cost. Work from short runs to long ones. Look at the x that gives the cost of what is left; in a tie, the first.</source>
        <translation>没有元素的区间，代价是 0。其他区间要逐个试其中的元素 x：把 x 前面和后面两个区间的代价相加。取最小的和，再加上区间内各元素以及区间内和两端各空隙的权重，就是它的代价。先算短区间，再算长区间。剩下的区间由哪个 x 得出代价，就查看哪个；并列时取最前面的。</translation>
    </message>
    <message>
        <source>One item that weighs 30, between gaps that weigh 10 and 20, costs 60.</source>
        <translation>一个元素的权重是 30，两侧空隙的权重是 10 和 20，代价就是 60。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>下标</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Gap before</source>
        <translation>前方空隙</translation>
    </message>
    <message>
        <source>(end)</source>
        <translation>（末尾）</translation>
    </message>
    <message>
        <source>Each item and each gap weighs 1.</source>
        <translation>每个元素和每个空隙的权重都是 1。</translation>
    </message>
    <message>
        <source>Each gap weighs 0.</source>
        <translation>每个空隙的权重都是 0。</translation>
    </message>
    <message>
        <source>Indices left</source>
        <translation>剩下的下标</translation>
    </message>
    <message>
        <source>Write the first item looked at on top. Under each item, the next one after “lower” goes to the left, and that after “higher” to the right. Draw a small square where no item is left.</source>
        <translation>最先查看的元素写在最上面。每个元素下面，“更小”之后查看的写在左边，“更大”之后查看的写在右边。没有元素可查时，画一个小方块。</translation>
    </message>
    <message>
        <source>A wrong guess costs its own value, and the right one is free. The score is the sum paid.</source>
        <translation>猜错时，猜几就付几元；猜中不用付钱。付出的总数就是这一局的花费。</translation>
    </message>
    <message>
        <source>The cost of one number, or of none, is 0. For a longer run, try each x in it: x plus the larger of the costs of the run below x and the run above x. The least such sum is the run&apos;s cost. Work from short runs to long ones. Guess the x that gives the cost of what is left; in a tie, the lowest.</source>
        <translation>区间里只有一个数或没有数时，保底预算是 0。更长的区间要逐个试其中的数 x：用 x 加上左右两个区间中较大的保底预算。最小的和就是这个区间的保底预算。先算短区间，再算长区间。剩下的区间由哪个 x 得出保底预算，就猜哪个；并列时取最小的。</translation>
    </message>
    <message>
        <source>The run 201–202 costs 201. For 201–203, x = 201 gives 201 + 202, x = 202 gives 202 + 0, and x = 203 gives 203 + 201. So it costs 202, and the guess is 202.</source>
        <translation>区间 201–202 的保底预算是 201。对于 201–203，x = 201 得 201 + 202，x = 202 得 202 + 0，x = 203 得 203 + 201。所以保底预算是 202，应该猜 202。</translation>
    </message>
    <message>
        <source>The secret is one of these items, each of which has a codeword of %1 bits. Question j asks for bit j of the secret&apos;s codeword, and is answered 0 or 1. Lies allowed in a game: %2. All the bits are asked for, in order, and the score is the number of questions.</source>
        <translation>谜底是下列选项之一，每个选项都有一个 %1 位的码字。第 j 问问的是谜底码字的第 j 位，回答 0 或 1。一局最多可以说谎 %2 次。每一位都按顺序问到，数一数一共问了几次。</translation>
    </message>
    <message>
        <source>The secret is one of these items. A question parts the items left in two, and asks “Is it one of these?” of the side that holds the first item left, in the table&apos;s order. The game ends when one item is left, and the score is the number of questions.</source>
        <translation>谜底是下列选项之一。每次把剩下的选项分成两边，按表中顺序排在最前的选项在哪边，就指着哪边问“是这些之一吗？”。只剩一个选项时结束，数一数一共问了几次。</translation>
    </message>
    <message>
        <source>The places of a codeword count from 1. Those that are no power of two (3, 5, 6, 7, 9…) hold the item&apos;s index in binary, highest bit first. Each other place is a check, set so that its group has an even number of 1s: 1 checks the places 1, 3, 5, 7, 9; 2 checks 2, 3, 6, 7, 10; 4 checks 4 to 7; 8 checks 8 to 10. To find a lie, add up the checks whose groups are odd. The sum is its place, or 0 if there is none.</source>
        <translation>码字的位置从 1 数起。不是 2 的幂的位置（3、5、6、7、9……）依次放选项下标的二进制，高位在前。其余位置是校验位，要让它那一组里 1 的个数为偶数：1 校验第 1、3、5、7、9 位；2 校验第 2、3、6、7、10 位；4 校验第 4 到 7 位；8 校验第 8 到 10 位。找谎话时，哪些组是奇数，就把它们校验位的位置相加，和就是谎话的位置；和为 0 就没有谎话。</translation>
    </message>
    <message>
        <source>If the groups of the checks 1 and 2 are odd and no other, bit 3 is the lie.</source>
        <translation>如果只有校验位 1 和 2 的两组是奇数，第 3 位就是谎话。</translation>
    </message>
    <message>
        <source>Ask about the first half of the items left, rounded up.</source>
        <translation>问剩下选项的前一半，个数向上取整。</translation>
    </message>
    <message>
        <source>With five items left, ask about the first three.</source>
        <translation>剩下五个选项时，问前三个。</translation>
    </message>
    <message>
        <source>Join the two lightest items or groups into a group that weighs their sum, again and again, until one is left. In a tie, take the oldest first: the items in the table&apos;s order, then the groups as they were made. Ask by undoing the joins, the last one first.</source>
        <translation>把权重最小的两个选项或组合并成一组，权重相加，反复进行，直到只剩一组。并列时先取最早的：先是选项，按表中顺序；再是各组，按合并的先后。提问时把合并逐个拆开，最后合并的最先拆。</translation>
    </message>
    <message>
        <source>P, Q and R weigh 50, 20 and 40. Join Q and R, which weigh 60, then P and that group. So first part P from Q and R.</source>
        <translation>P、Q、R 的权重是 50、20、40。先合并 Q 和 R，权重为 60，再把 P 和这一组合并。所以第一问把 P 和 Q、R 分开。</translation>
    </message>
    <message>
        <source>Rank the items left, heaviest first; in a tie, in the table&apos;s order. Cut the ranking at the first place where the two sides weigh most alike.</source>
        <translation>把剩下的选项按权重从大到小排好，并列时按表中顺序。在两边权重最接近的地方切开；有几处时取最前面的。</translation>
    </message>
    <message>
        <source>Weights of 40, 30, 20 and 10 are cut after the first: 40 against 60 is more alike than 70 against 30.</source>
        <translation>权重是 40、30、20、10 时，在第一个后面切开：40 对 60 比 70 对 30 更接近。</translation>
    </message>
    <message>
        <source>Part the heaviest item left from the rest; in a tie, the first in the table.</source>
        <translation>把剩下权重最大的选项和其余的分开；并列时取表中最前面的。</translation>
    </message>
    <message>
        <source>Each item weighs 1.</source>
        <translation>每个选项的权重都是 1。</translation>
    </message>
    <message>
        <source>Is it one of</source>
        <translation>是这些之一吗</translation>
    </message>
    <message>
        <source>Write the first question at the top. Under each question, what follows “yes” goes to the left, and what follows “no” to the right. End each path in its item.</source>
        <translation>第一问写在最上面。每一问下面，答“是”往左，答“否”往右。每条路的末端写上选项。</translation>
    </message>
    <message>
        <source>The secret is one of the words below. A guess gets a mark for each place: G where it agrees with the secret; then, from the left, Y while the secret has that symbol to spare; else -. For the secret PQRS, the guess QQPT gets -GY-.</source>
        <translation>谜底是下列词之一。每猜一次，每个位置得到一个标记：与谜底相同的记 G；其余从左往右，谜底里还有这个字没用掉就记 Y；否则记 -。例如谜底是 PQRS，猜 QQPT 得到 -GY-。</translation>
    </message>
    <message>
        <source>The first guess is always %1.</source>
        <translation>第一次总是猜 %1。</translation>
    </message>
    <message>
        <source>A word fits if, as the secret, it would have given all the answers so far.</source>
        <translation>如果一个词当谜底时会得到目前所有的回答，就说它符合。</translation>
    </message>
    <message>
        <source>Try every listed word as the guess, and sort the words that fit into parts by the answer that each would give.</source>
        <translation>把列出的每个词都试着猜一遍，按会得到的回答给符合的词分组。</translation>
    </message>
    <message>
        <source>In a tie, prefer a word that fits, and then the first listed.</source>
        <translation>一样好时，先取符合的词，再取排在前面的。</translation>
    </message>
    <message>
        <source>Guess the first listed word that fits.</source>
        <translation>猜列出的词中第一个符合的。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词表</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This tree has more than %1 nodes, too many to be of use. Choose a smaller game or fewer levels.</source>
        <translation>这棵树的节点超过 %1 个，多得无法阅读。请缩小游戏规模或减少层数。</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>There is not enough memory for that. Try a smaller game.</source>
        <translation>内存不足。请缩小游戏规模再试。</translation>
    </message>
    <message>
        <source>That could not be worked out: %1</source>
        <translation>无法完成计算：%1</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The browser&apos;s storage for this site is full or turned off.</source>
        <translation>浏览器给这个网站的存储空间已满，或已被禁用。</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>%1×10¹²</source>
        <translation>%1 万亿</translation>
    </message>
    <message>
        <source>%1×10⁸</source>
        <translation>%1 亿</translation>
    </message>
    <message>
        <source>%1×10⁴</source>
        <translation>%1 万</translation>
    </message>
</context>
<context>
    <name>HistogramMaker</name>
    <message>
        <source>%1, in groups of %2</source>
        <translation>%1（组距 %2）</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation>%1 分之一</translation>
    </message>
    <message>
        <source>average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>worst case: %1</source>
        <translation>最坏情况：%1</translation>
    </message>
</context>
<context>
    <name>HistogramTable</name>
    <message>
        <source>%1 beats %2: %3</source>
        <translation>%1 胜 %2：%3 局</translation>
    </message>
    <message numerus="yes">
        <source>%1 tie(s)</source>
        <translation>
            <numerusform>平局 %1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Each secret in turn ignores the odds: all count alike.</source>
        <translation>依次遍历时不考虑概率，每个谜底同等对待。</translation>
    </message>
    <message>
        <source>The adversary answers in these games too, so only chance can vary a score.</source>
        <translation>这些局也由刁难人的对手回答，所以只有随机才会让成绩不同。</translation>
    </message>
    <message>
        <source>average of all</source>
        <translation>总平均</translation>
    </message>
    <message>
        <source>average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>average (95%)</source>
        <translation>平均（95%）</translation>
    </message>
    <message>
        <source>━ exact</source>
        <translation>━ 理论值</translation>
    </message>
    <message>
        <source>worst seen</source>
        <translation>实测最坏</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>最坏</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>It must be an object in { } braces.</source>
        <translation>这里必须是用 { } 括起来的对象。</translation>
    </message>
    <message>
        <source>There is no such key. Use one of: %1.</source>
        <translation>没有这个键。可用的有：%1。</translation>
    </message>
    <message>
        <source>It must be a list in [ ] brackets.</source>
        <translation>这里必须是用 [ ] 括起来的数组。</translation>
    </message>
    <message>
        <source>It must be text in quotation marks.</source>
        <translation>这里必须是加引号的文字。</translation>
    </message>
    <message>
        <source>It must be true or false, without quotation marks.</source>
        <translation>这里必须是 true 或 false，不加引号。</translation>
    </message>
    <message>
        <source>It must be a number, without quotation marks.</source>
        <translation>这里必须是一个数，不加引号。</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2, without quotation marks.</source>
        <translation>这里必须是 %1 到 %2 之间的整数，不加引号。</translation>
    </message>
    <message>
        <source>So long a number loses digits. Put it in quotation marks.</source>
        <translation>这么长的数会丢失精度。请加上引号。</translation>
    </message>
    <message>
        <source>The key “%1” is missing. %2</source>
        <translation>缺少键“%1”。%2</translation>
    </message>
    <message>
        <source>The key “%1” is wrong. %2</source>
        <translation>键“%1”有误。%2</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>不能是“%1”。可选的有：%2。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step; as Page Down while presenting</source>
        <translation>前进一步；放映时同 Page Down</translation>
    </message>
    <message>
        <source>Go back; as Page Up while presenting</source>
        <translation>后退一步；放映时同 Page Up</translation>
    </message>
    <message>
        <source>Next step or scene of the lesson</source>
        <translation>课程的下一步或下一个场景</translation>
    </message>
    <message>
        <source>Previous step or scene</source>
        <translation>上一步或上一个场景</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Start or pause the repeated games</source>
        <translation>开始或暂停多局统计</translation>
    </message>
    <message>
        <source>Step through the working, or the game again</source>
        <translation>在推算过程和游戏之间切换</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>New game, or “no” when the class is asked yes or no</source>
        <translation>再来一局；全班回答是非题时表示“否”</translation>
    </message>
    <message>
        <source>A new game. Ctrl+Z brings the last one back.</source>
        <translation>已开始新的一局。按 Ctrl+Z 可找回上一局。</translation>
    </message>
    <message>
        <source>Answer “%1”</source>
        <translation>回答“%1”</translation>
    </message>
    <message>
        <source>Answer “higher” or “yes”; raise the guess in your own tree</source>
        <translation>回答“更大”或“是”；自己建树时把猜的数调大</translation>
    </message>
    <message>
        <source>Answer “lower” or “no”; lower the guess in your own tree</source>
        <translation>回答“更小”或“否”；自己建树时把猜的数调小</translation>
    </message>
    <message>
        <source>Enlarge the candidates</source>
        <translation>放大候选答案</translation>
    </message>
    <message>
        <source>Enlarge the tree, or the growth chart</source>
        <translation>放大决策树或增长曲线</translation>
    </message>
    <message>
        <source>Enlarge the entropy chart</source>
        <translation>放大信息量图</translation>
    </message>
    <message>
        <source>Enlarge the histogram</source>
        <translation>放大直方图</translation>
    </message>
    <message>
        <source>Enlarge the rule</source>
        <translation>放大算法</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Stop presenting, or put the panel back</source>
        <translation>结束放映，或还原面板</translation>
    </message>
    <message>
        <source>Blank the screen while presenting</source>
        <translation>放映时黑屏</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Text of the usual size</source>
        <translation>恢复文字大小</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手册</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Tab moves from control to control, and Esc leaves them. In the tree, the arrow keys move, Enter goes there, F folds or unfolds, + and − zoom, and 0 fits. In the cost table the arrow keys pick a cell.</source>
        <translation>Tab 在各控件之间移动，Esc 离开控件。在决策树中，方向键移动，Enter 跳到该处，F 折叠或展开，+ 和 − 缩放，0 显示全图。在花费表中，用方向键选择格子。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>作用</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Your guess</source>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选答案</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Guesswork does not have the language “%1”. Choose one of: %2.</source>
        <translation>Guesswork 不支持语言“%1”。可选的有：%2。</translation>
    </message>
</context>
<context>
    <name>LessonHandout</name>
    <message>
        <source>Scene %1: %2</source>
        <translation>场景 %1：%2</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>一节课</translation>
    </message>
</context>
<context>
    <name>LiarGame</name>
    <message>
        <source>The liar</source>
        <translation>说谎者</translation>
    </message>
    <message>
        <source>lies allowed: %1</source>
        <translation>允许说谎 %1 次</translation>
    </message>
    <message>
        <source>lie chance %1</source>
        <translation>说谎概率 %1</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n answer(s) may be false.</source>
        <translation>
            <numerusform>回答时最多可以说 %n 次谎。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Yes, greater than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>“是，比 %1 大”，还剩 %2 个数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“No, not greater than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>“不，不比 %1 大”，还剩 %2 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>No answer was a lie.</source>
        <translation>这一局没有说谎。</translation>
    </message>
    <message numerus="yes">
        <source>The lie(s) came at question(s) %1.</source>
        <translation>
            <numerusform>第 %1 个回答是谎话。</numerusform>
        </translation>
    </message>
    <message>
        <source>More lies than agreed cannot always be noticed.</source>
        <translation>要是说谎超过约定的次数，就不一定能发现了。</translation>
    </message>
    <message numerus="yes">
        <source>Whatever the number is, these answers hold more than %n lie(s): %1.</source>
        <translation>
            <numerusform>不管谜底是几，这些回答里说谎都超过了 %n 次：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>volume</source>
        <translation>体积</translation>
    </message>
    <message>
        <source>The volume counts each number once for each way in which the lies could fall.</source>
        <translation>“谜底＋在哪几问说谎”还有多少种可能，叫作“体积”。</translation>
    </message>
    <message>
        <source>repeat until one number is left</source>
        <translation>重复，直到只剩一个数</translation>
    </message>
    <message>
        <source>g ← %1</source>
        <translation>g ← %1</translation>
    </message>
    <message>
        <source>if yes: one more lie for each x ≤ %1</source>
        <translation>若答“是”：给 x ≤ %1 各记一次谎</translation>
    </message>
    <message>
        <source>if no:  one more lie for each x &gt; %1</source>
        <translation>若答“否”：给 x &gt; %1 各记一次谎</translation>
    </message>
    <message>
        <source>drop each x with lies &gt; %1</source>
        <translation>排除记谎次数 &gt; %1 的 x</translation>
    </message>
    <message>
        <source>The numbers that do not fit it go one step down.</source>
        <translation>和回答对不上的数，都下一级台阶。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Working out the strategy…</source>
        <translation>正在计算策略…</translation>
    </message>
    <message>
        <source>The answer to %1 is “%2”.</source>
        <translation>猜 %1，回答是“%2”。</translation>
    </message>
    <message>
        <source>“%1” would not choose it here.</source>
        <translation>“%1”在这里不会这样选。</translation>
    </message>
    <message>
        <source>Only %1 is left, and it still has to be guessed.</source>
        <translation>只剩 %1 了，不过还得猜一次才算猜中。</translation>
    </message>
    <message>
        <source>%1 was already ruled out: the guess counts, but its answer teaches nothing.</source>
        <translation>%1 早就排除了：白猜一次，得不到新信息。</translation>
    </message>
    <message>
        <source>Each bar is the share of the games that ended with that score.</source>
        <translation>柱子越高，这种结果出现的局数越多。</translation>
    </message>
    <message>
        <source>Equal steps to the right multiply the number of secrets by the same factor.</source>
        <translation>横轴每往右走同样一段，谜底的个数就乘以同样的倍数。</translation>
    </message>
    <message>
        <source>The lower a line stays, the better its strategy copes with a larger game.</source>
        <translation>线越低，说明规模变大时，这种策略越省事。</translation>
    </message>
    <message>
        <source>The adversary holds no secret: it gives whichever answer hurts most.</source>
        <translation>对手根本没定谜底：怎么回答最刁难人，就怎么回答。</translation>
    </message>
    <message>
        <source>answer %1 should be “%2”, not “%3”</source>
        <translation>第 %1 次回答应为“%2”，而不是“%3”</translation>
    </message>
    <message>
        <source>With the secret %1, %2.</source>
        <translation>既然谜底是 %1，那么%2。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>What will the AI try next?</source>
        <translation>电脑下一步会猜什么？</translation>
    </message>
    <message>
        <source>Press Space to begin.</source>
        <translation>按空格键开始。</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>预测对了！</translation>
    </message>
    <message>
        <source>You predicted %1, which was already ruled out.</source>
        <translation>大家预测的 %1 早就排除了。</translation>
    </message>
    <message>
        <source>You predicted %1.</source>
        <translation>大家预测的是 %1。</translation>
    </message>
    <message>
        <source>You predicted %1, worth %2 bits.</source>
        <translation>大家预测的是 %1，期望信息量 %2 比特。</translation>
    </message>
    <message>
        <source>The adversary had no worse answer to give.</source>
        <translation>对手挑了最不利的回答。</translation>
    </message>
    <message>
        <source>The odds gave that answer no chance at all.</source>
        <translation>按设定的概率分布，这个回答本不该出现。</translation>
    </message>
    <message>
        <source>That answer had a chance of %1: a surprise of %2 bits.</source>
        <translation>这个回答的概率是 %1，意外度是 %2 比特。</translation>
    </message>
</context>
<context>
    <name>NoisyGame</name>
    <message>
        <source>This tree has no end, since any answer may be wrong. Choose how many levels to show, as in --depth 4.</source>
        <translation>每个回答都可能出错，所以这棵树没有尽头。请指定层数，例如 --depth 4。</translation>
    </message>
    <message>
        <source>from games played, with even odds</source>
        <translation>模拟估计，等可能</translation>
    </message>
    <message>
        <source>That has a chance of %1, the nearest to half.</source>
        <translation>概率是 %1，最接近一半。</translation>
    </message>
    <message>
        <source>That has a chance of %1, the nearest to half, so it promises the most: %2 bits.</source>
        <translation>概率是 %1，最接近一半，所以期望信息量最大：%2 比特。</translation>
    </message>
    <message>
        <source>“Yes” leads by only %1 here, so ask again.</source>
        <translation>这里“是”只比“否”多 %1 次，所以再问一遍。</translation>
    </message>
    <message>
        <source>“No” leads by only %1 here, so ask again.</source>
        <translation>这里“否”只比“是”多 %1 次，所以再问一遍。</translation>
    </message>
    <message>
        <source>Noisy answers</source>
        <translation>有噪声的回答</translation>
    </message>
    <message>
        <source>The chance of each number</source>
        <translation>每个数的概率</translation>
    </message>
    <message>
        <source>noise %1</source>
        <translation>噪声 %1</translation>
    </message>
    <message>
        <source>confidence %1</source>
        <translation>置信度 %1</translation>
    </message>
    <message>
        <source>Each answer is wrong with a chance of %1.</source>
        <translation>每个回答都有 %1 的概率出错。</translation>
    </message>
    <message>
        <source>“Yes” takes the chance of “greater than %1” from %2 to %3.</source>
        <translation>回答“是”，“比 %1 大”的概率从 %2 变成 %3。</translation>
    </message>
    <message>
        <source>“No” takes the chance of “at most %1” from %2 to %3.</source>
        <translation>回答“否”，“不比 %1 大”的概率从 %2 变成 %3。</translation>
    </message>
    <message>
        <source>Nothing is ruled out.</source>
        <translation>哪个数都还不能排除。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is named after %2 question(s).</source>
        <translation>
            <numerusform>问了 %2 次，认定是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its chance is %1, so it may be wrong.</source>
        <translation>把握是 %1，仍有可能猜错。</translation>
    </message>
    <message>
        <source>And it is: the secret was %1.</source>
        <translation>这次真的错了：谜底是 %1。</translation>
    </message>
    <message>
        <source>This time it is right.</source>
        <translation>这次对了。</translation>
    </message>
    <message numerus="yes">
        <source>It is right, despite %1 wrong answer(s).</source>
        <translation>
            <numerusform>虽然有 %1 个回答是错的，还是猜对了。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2 bits to go</source>
        <translation>%1：剩余熵 %2 比特</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>信道容量</translation>
    </message>
    <message>
        <source>The capacity is the most that an answer can teach through the noise.</source>
        <translation>有噪声时，一次回答最多能带来的信息量，叫作“信道容量”。</translation>
    </message>
    <message>
        <source>repeat until some P(x) ≥ %1</source>
        <translation>重复，直到某个 P(x) ≥ %1</translation>
    </message>
    <message>
        <source>g ← %1</source>
        <translation>g ← %1</translation>
    </message>
    <message>
        <source>if yes: P(x) × %2 for each x ≤ %1</source>
        <translation>若答“是”：x ≤ %1 的 P(x) × %2</translation>
    </message>
    <message>
        <source>if no:  P(x) × %2 for each x &gt; %1</source>
        <translation>若答“否”：x &gt; %1 的 P(x) × %2</translation>
    </message>
    <message>
        <source>rescale P to add up to 1</source>
        <translation>把 P 归一化，使总和为 1</translation>
    </message>
    <message>
        <source>The noise must be from 0 to under 50%. Write it like 10% or 0.1.</source>
        <translation>噪声必须不小于 0 且小于 50%。请写成 10% 或 0.1 这样。</translation>
    </message>
    <message>
        <source>The confidence must be over 50% and under 100%. Write it like 99% or 0.99.</source>
        <translation>置信度必须大于 50% 且小于 100%。请写成 99% 或 0.99 这样。</translation>
    </message>
    <message>
        <source>This game has no adversary: with no limit on wrong answers, it would never end. Use a hidden number.</source>
        <translation>这个游戏不能由对手来答：出错的次数不限，游戏会永远结束不了。请改用电脑藏好的数。</translation>
    </message>
    <message>
        <source>With no noise, no answer can be wrong. Set a noise above 0.</source>
        <translation>没有噪声时，回答不会出错。请把噪声设为大于 0。</translation>
    </message>
    <message>
        <source>A game would take about %1 questions, and the limit is %2. Choose less noise or a smaller range.</source>
        <translation>一局大约要问 %1 次，而上限是 %2 次。请减小噪声或缩小范围。</translation>
    </message>
    <message>
        <source>“%1” would take about %2 questions, and the limit is %3. Choose less noise or another strategy.</source>
        <translation>“%1”大约要问 %2 次，而上限是 %3 次。请减小噪声或换一种策略。</translation>
    </message>
    <message>
        <source>That is the middle, and neither answer leads there yet.</source>
        <translation>这是正中间，“是”和“否”在这里还不分上下。</translation>
    </message>
</context>
<context>
    <name>NumberLine</name>
    <message>
        <source>higher →</source>
        <translation>更大 →</translation>
    </message>
    <message>
        <source>← lower</source>
        <translation>← 更小</translation>
    </message>
    <message>
        <source>correct ✓</source>
        <translation>猜中 ✓</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>还剩 %1 个</translation>
    </message>
    <message>
        <source>higher than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>更小</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
</context>
<context>
    <name>PegBoard</name>
    <message>
        <source>No code fits every answer.</source>
        <translation>没有密码符合所有回答。</translation>
    </message>
    <message>
        <source>Every code is a square; the filled ones still fit.</source>
        <translation>一格是一个密码，实心的还没排除。</translation>
    </message>
    <message>
        <source>A sample of the codes that still fit.</source>
        <translation>还没排除的密码（抽样）。</translation>
    </message>
    <message>
        <source>All the codes that still fit.</source>
        <translation>还没排除的密码都在这里。</translation>
    </message>
    <message>
        <source>%1 codes in all</source>
        <translation>共 %1 个密码</translation>
    </message>
    <message>
        <source>about %1 bits to go</source>
        <translation>剩余熵约 %1 比特</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>the lowest number (default: 1)</source>
        <translation>最小的数（默认：1）</translation>
    </message>
    <message>
        <source>the highest number (default: 100)</source>
        <translation>最大的数（默认：100）</translation>
    </message>
    <message>
        <source>the items: numbers or words</source>
        <translation>条目：数字或词语</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>ant, bee, cat…</source>
        <translation>ant, bee, cat…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>code: 1 to 8 (default: 4)</source>
        <translation>code：1 到 8（默认：4）</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>code: 2 to 12 (default: 6)</source>
        <translation>code：2 到 12（默认：6）</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色数</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>数字个数</translation>
    </message>
    <message>
        <source>code: no symbol twice</source>
        <translation>code：各位不重复</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>珠玑妙算</translation>
    </message>
    <message>
        <source>Bulls and Cows</source>
        <translation>几A几B</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>极小化极大</translation>
    </message>
    <message>
        <source>x with the smallest largest part</source>
        <translation>最坏情况剩得最少的 x</translation>
    </message>
    <message>
        <source>Most parts</source>
        <translation>分组最多</translation>
    </message>
    <message>
        <source>x with the most parts</source>
        <translation>分组最多的 x</translation>
    </message>
    <message>
        <source>Expected size</source>
        <translation>平均剩余最少</translation>
    </message>
    <message>
        <source>x with least Σ part²</source>
        <translation>使 Σ 每组个数² 最小的 x</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>any code that fits</source>
        <translation>任选一个未排除的密码</translation>
    </message>
    <message>
        <source>First that fits</source>
        <translation>约束传播</translation>
    </message>
    <message>
        <source>lowest code that fits</source>
        <translation>未排除的最小密码</translation>
    </message>
    <message>
        <source>Genetic algorithm</source>
        <translation>遗传算法</translation>
    </message>
    <message>
        <source>breed codes until one fits</source>
        <translation>迭代进化出符合回答的密码</translation>
    </message>
    <message>
        <source>Best mean</source>
        <translation>平均最优</translation>
    </message>
    <message>
        <source>x with the least mean</source>
        <translation>平均次数最少的 x</translation>
    </message>
    <message>
        <source>Binary search</source>
        <translation>二分查找</translation>
    </message>
    <message>
        <source>any of %1 … %2</source>
        <translation>%1 … %2 中任选一个</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>从小往大猜</translation>
    </message>
    <message>
        <source>low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Least information</source>
        <translation>信息量最小</translation>
    </message>
    <message>
        <source>x with the fewest bits</source>
        <translation>信息量最小的 x</translation>
    </message>
    <message>
        <source>Weighted median</source>
        <translation>加权中位数</translation>
    </message>
    <message>
        <source>first x with P(≤ x) ≥ ½</source>
        <translation>使 P(≤ x) ≥ ½ 的最小 x</translation>
    </message>
    <message>
        <source>least-mean root of %1 … %2</source>
        <translation>%1 … %2 的最优根节点</translation>
    </message>
    <message>
        <source>Your own tree</source>
        <translation>自己建的树</translation>
    </message>
    <message>
        <source>the tree&apos;s node for %1 … %2</source>
        <translation>树中 %1 … %2 的节点</translation>
    </message>
    <message>
        <source>Most information</source>
        <translation>信息量最大</translation>
    </message>
    <message>
        <source>x with the most bits</source>
        <translation>信息量最大的 x</translation>
    </message>
    <message>
        <source>liar, twenty: how often it lies while it may (default: 0.25)</source>
        <translation>liar、twenty：还能说谎时说谎的概率（默认：0.25）</translation>
    </message>
    <message>
        <source>Lie chance</source>
        <translation>说谎概率</translation>
    </message>
    <message>
        <source>liar, twenty, noisy: answer falsely at these questions, counted from 1</source>
        <translation>liar、twenty、noisy：对这几个问题给出错误的回答，从 1 数起</translation>
    </message>
    <message>
        <source>Table of means</source>
        <translation>平均次数表</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Yes (Y)</source>
        <translation>是 (Y)</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>否 (N)</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>更小</translation>
    </message>
    <message>
        <source>↓ Lower (L)</source>
        <translation>↓ 更小 (L)</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>猜中</translation>
    </message>
    <message>
        <source>✓ Correct (C)</source>
        <translation>✓ 猜中 (C)</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>更大</translation>
    </message>
    <message>
        <source>↑ Higher (H)</source>
        <translation>↑ 更大 (H)</translation>
    </message>
    <message>
        <source>liar: the most lies in a game, 0 to 3 (default: 1)</source>
        <translation>liar：每局最多说谎几次，0 到 3（默认：1）</translation>
    </message>
    <message>
        <source>Lies</source>
        <translation>说谎次数</translation>
    </message>
    <message>
        <source>Halve the volume</source>
        <translation>平分体积</translation>
    </message>
    <message>
        <source>g that most nearly halves the volume</source>
        <translation>把体积分得最均匀的 g</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>重复提问</translation>
    </message>
    <message>
        <source>Best worst case</source>
        <translation>最坏情况最优</translation>
    </message>
    <message>
        <source>g with the best worst case</source>
        <translation>最坏情况次数最少的 g</translation>
    </message>
    <message>
        <source>how many items: 10, 20, 30… (default: 15)</source>
        <translation>元素个数，元素为 10、20、30……（默认：15）</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>the weights of the gaps, where an absent target falls</source>
        <translation>各空隙的权重；不在列表中的目标就落在空隙里</translation>
    </message>
    <message>
        <source>Weights of the gaps</source>
        <translation>空隙的权重</translation>
    </message>
    <message>
        <source>never absent</source>
        <translation>目标总在列表中</translation>
    </message>
    <message>
        <source>Linear search</source>
        <translation>顺序查找</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>最优二叉搜索树</translation>
    </message>
    <message>
        <source>best root of %1 … %2</source>
        <translation>%1 … %2 的最优根节点</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>noisy: the chance that an answer is wrong (default: 0.1)</source>
        <translation>noisy：回答出错的概率（默认：0.1）</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>noisy: the chance at which a number is named (default: 0.99)</source>
        <translation>noisy：一个数的概率达到多少就认定它（默认：0.99）</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>贝叶斯</translation>
    </message>
    <message>
        <source>x with P(&gt; x) nearest half</source>
        <translation>P(&gt; x) 最接近一半的 x</translation>
    </message>
    <message>
        <source>the midpoint with the least lead</source>
        <translation>“是”“否”相差最少的中点</translation>
    </message>
    <message>
        <source>Cost table</source>
        <translation>花费表</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>最省钱</translation>
    </message>
    <message>
        <source>x with least x + max(left, right)</source>
        <translation>使 x + max(左, 右) 最小的 x</translation>
    </message>
    <message>
        <source>Fewest guesses on average</source>
        <translation>平均次数最少</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>English letters</source>
        <translation>英文字母</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Any yes/no question</source>
        <translation>任意是非题</translation>
    </message>
    <message>
        <source>Catch the lie</source>
        <translation>识破谎话</translation>
    </message>
    <message>
        <source>twenty: 0 or 1 (default: 0)</source>
        <translation>twenty：0 或 1（默认：0）</translation>
    </message>
    <message>
        <source>Huffman</source>
        <translation>哈夫曼</translation>
    </message>
    <message>
        <source>top split of Huffman&apos;s tree</source>
        <translation>哈夫曼树根的一个分支</translation>
    </message>
    <message>
        <source>Fano</source>
        <translation>费诺</translation>
    </message>
    <message>
        <source>most even cut, likeliest first</source>
        <translation>按概率排序，尽量平分</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>前一半</translation>
    </message>
    <message>
        <source>first half of what is left</source>
        <translation>剩余选项的前一半</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>逐个问</translation>
    </message>
    <message>
        <source>likeliest item left</source>
        <translation>概率最大的剩余选项</translation>
    </message>
    <message>
        <source>Hamming</source>
        <translation>汉明</translation>
    </message>
    <message>
        <source>items alike in bit j</source>
        <translation>第 j 位相同的选项</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>The lesson as slides…</source>
        <translation>把这节课存成幻灯片…</translation>
    </message>
    <message>
        <source>The teacher&apos;s notes…</source>
        <translation>教师备注…</translation>
    </message>
    <message>
        <source>The lesson&apos;s questions and their key…</source>
        <translation>这节课的题目和参考答案…</translation>
    </message>
    <message>
        <source>Homework as a web page…</source>
        <translation>作业网页…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>A number: the worst case</source>
        <translation>填数：最坏情况</translation>
    </message>
    <message>
        <source>A number: the average</source>
        <translation>填数：平均值</translation>
    </message>
    <message>
        <source>A number: this game&apos;s score</source>
        <translation>填数：这一局的次数或花费</translation>
    </message>
    <message>
        <source>A number: how many are left</source>
        <translation>填数：还剩几个</translation>
    </message>
    <message>
        <source>A number: the bits left</source>
        <translation>填数：剩余熵</translation>
    </message>
    <message>
        <source>A number: the guess&apos;s information</source>
        <translation>填数：这一步的信息量</translation>
    </message>
    <message>
        <source>A number: the secret</source>
        <translation>填数：谜底</translation>
    </message>
    <message>
        <source>A number: which answer was false</source>
        <translation>填数：第几个回答是假的</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>选择题</translation>
    </message>
    <message>
        <source>The next guess</source>
        <translation>下一步猜什么</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>该程序</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>颜色组合</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>我的一局</translation>
    </message>
    <message>
        <source>Common English</source>
        <translation>常用英语单词</translation>
    </message>
    <message>
        <source>Five-digit primes</source>
        <translation>五位素数</translation>
    </message>
    <message>
        <source>word: the secrets; or common (default), or primes</source>
        <translation>word：谜底的词表；也可以是 common（默认）或 primes</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>Words of one length, in any script. Type or paste them, one to a line, perhaps with a weight beside each.</source>
        <translation>长度相同的词，任何文字都可以。每行输入或粘贴一个，旁边可以写上权重。</translation>
    </message>
    <message>
        <source>word: further words to guess, which are never the secret</source>
        <translation>word：另外可以猜、但不会是谜底的词</translation>
    </message>
    <message>
        <source>Further guesses</source>
        <translation>另可猜的词</translation>
    </message>
    <message>
        <source>Words that a strategy may guess, and that are never the secret. This may stay empty.</source>
        <translation>策略可以猜、但不会是谜底的词。可以留空。</translation>
    </message>
    <message>
        <source>word: every strategy opens with it</source>
        <translation>word：所有策略都先猜这个词</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局词</translation>
    </message>
    <message>
        <source>any word that fits</source>
        <translation>任何符合的词</translation>
    </message>
    <message>
        <source>First word that fits</source>
        <translation>第一个符合的词</translation>
    </message>
    <message>
        <source>first word that fits</source>
        <translation>第一个符合的词</translation>
    </message>
    <message>
        <source>Safest guess</source>
        <translation>最保险</translation>
    </message>
    <message>
        <source>Most answers</source>
        <translation>回答种类最多</translation>
    </message>
    <message>
        <source>Fewest left</source>
        <translation>剩得最少</translation>
    </message>
    <message>
        <source>Breeding codes</source>
        <translation>让密码进化</translation>
    </message>
    <message>
        <source>Best on average</source>
        <translation>平均最快</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>每次减半</translation>
    </message>
    <message>
        <source>Halve the chances</source>
        <translation>平分可能性</translation>
    </message>
    <message>
        <source>Even split</source>
        <translation>尽量平分</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>从左往右找</translation>
    </message>
    <message>
        <source>A number of my own</source>
        <translation>填数：自己定的数</translation>
    </message>
    <message>
        <source>A whole game, with a goal</source>
        <translation>完整的一局，有目标次数</translation>
    </message>
    <message>
        <source>A vote, with no right answer</source>
        <translation>投票（没有正确答案）</translation>
    </message>
    <message>
        <source>An estimate, with no right answer</source>
        <translation>估计（没有正确答案）</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>图片的文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
</context>
<context>
    <name>PosteriorBoard</name>
    <message>
        <source>lower</source>
        <translation>更小</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>更大</translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation>%1：回答有误</translation>
    </message>
    <message>
        <source>gained %1 of %2 bits</source>
        <translation>共需 %2 比特，已得 %1</translation>
    </message>
    <message>
        <source>▲ capacity: %1 × %2 = %3</source>
        <translation>▲ 信道容量：%1 × %2 = %3</translation>
    </message>
    <message>
        <source>highest chance %1</source>
        <translation>最高概率 %1</translation>
    </message>
    <message>
        <source>likeliest: %1, at %2</source>
        <translation>最可能是 %1，概率 %2</translation>
    </message>
</context>
<context>
    <name>ProgramPage</name>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>%1 page</source>
        <translation>%1页</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>A browser cannot run programs. Use Guesswork for Windows or Linux for that.</source>
        <translation>浏览器无法运行程序。请改用 Windows 或 Linux 版的 Guesswork。</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>This lesson has no checked question that can be answered on paper. Add one, or save the lesson as slides.</source>
        <translation>这节课没有能在纸上作答的判分题。请添加一道，或者把这节课存成幻灯片。</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
</context>
<context>
    <name>RuleWriter</name>
    <message>
        <source>low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>high</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>the student&apos;s choice</source>
        <translation>学生猜的</translation>
    </message>
    <message>
        <source>a guess off the strategy</source>
        <translation>不是策略选的</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>guess ← %1</source>
        <translation>猜测 ← %1</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>猜测</translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>$%1</source>
        <translation>%1 元</translation>
    </message>
    <message>
        <source>%1</source>
        <extracomment>A number of guesses or questions, with its measure word if the language has one.</extracomment>
        <translation>%1 次</translation>
    </message>
</context>
<context>
    <name>SearchTable</name>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>e(i, j) is the least of
e(i, r−1) + e(r+1, j) + w
over all roots r.
w is the chance of coming to i … j.</source>
        <translation>e(i, j) 是所有根 r 中
e(i, r−1) + e(r+1, j) + w
的最小值。
w 是查到 i … j 的概率。</translation>
    </message>
    <message>
        <source>%1 = %2: the chance of this gap</source>
        <translation>%1 = %2：这个空隙的概率</translation>
    </message>
    <message>
        <source>A gap has no root to choose: %1 is its chance, %2.</source>
        <translation>空隙没有根可选：%1 就是它的概率 %2。</translation>
    </message>
    <message>
        <source>For %1, the root %2 adds the least to the mean: %3.</source>
        <translation>范围是 %1 时，以 %2 为根最好，平均次数只增加 %3。</translation>
    </message>
    <message>
        <source>For the whole, the root %1 gives the least mean: %2.</source>
        <translation>对于整个范围，以 %1 为根平均次数最少：%2。</translation>
    </message>
    <message>
        <source>The table counts a gap as one more look; the score, %1, does not.</source>
        <translation>表里把落到空隙也算作一次查看；游戏里不算，所以平均是 %1 次。</translation>
    </message>
    <message>
        <source>The table of means belongs to the strategy “Best mean”, with 1 to %1 items.</source>
        <translation>只有求最优二叉搜索树的策略才有平均次数表，且限 1 到 %1 项。</translation>
    </message>
    <message>
        <source>Each cell is the least that its interval can add to the mean.</source>
        <translation>每一格表示：这个区间至少让平均次数增加多少。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings cannot be kept for next time. %1</source>
        <translation>设置无法保留到下次。%1</translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Staircase</name>
    <message>
        <source>%1, not to scale</source>
        <translation>%1，未按比例</translation>
    </message>
    <message>
        <source>%1: a lie</source>
        <translation>%1：谎话</translation>
    </message>
    <message>
        <source>out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>有可能</translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s)</source>
        <translation>
            <numerusform>说谎 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 number(s)</source>
        <translation>
            <numerusform>%1 个数</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>volume bound: worst case ≥ %n more</source>
        <translation>
            <numerusform>最坏至少还要问 %n 次（体积下界）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TeacherNotes</name>
    <message>
        <source>Teacher&apos;s notes: %1</source>
        <translation>教师备注：%1</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教师备注</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n 个场景</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分钟</numerusform>
        </translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>教学目标</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>场景 %1</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正确答案</translation>
    </message>
    <message>
        <source>At the reveal</source>
        <translation>揭晓时</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>“%1” is a folder. Name a file.</source>
        <translation>“%1”是文件夹。请指定一个文件。</translation>
    </message>
    <message>
        <source>There is no file “%1”. Check its name and folder.</source>
        <translation>找不到文件“%1”。请检查名称和所在的文件夹。</translation>
    </message>
    <message>
        <source>“%1” cannot be read (%2). Check that you may open it.</source>
        <translation>无法读取“%1”（%2）。请确认你有权限打开它。</translation>
    </message>
    <message>
        <source>“%1” is larger than %2 MB. Choose a smaller file.</source>
        <translation>“%1”超过 %2 MB。请选一个较小的文件。</translation>
    </message>
    <message>
        <source>“%1” is a device or a pipe. Name a file.</source>
        <translation>“%1”是设备或管道。请指定一个文件。</translation>
    </message>
    <message>
        <source>“%1” cannot be written (%2). Choose another folder or name.</source>
        <translation>无法写入“%1”（%2）。请换一个文件夹或名称。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>Line %1 has a comment, which JSON does not allow. Remove it.</source>
        <translation>第 %1 行有注释，而 JSON 不允许注释。请删除它。</translation>
    </message>
    <message>
        <source>Line %1 has the sign %2 outside quotation marks. Use only the plain signs &quot; , : and spaces there.</source>
        <translation>第 %1 行的引号之外有符号 %2。那里只能用半角的 &quot; , : 和空格。</translation>
    </message>
    <message>
        <source>Line %1 has a comma after the last item. Remove it.</source>
        <translation>第 %1 行的最后一项后面多了逗号。请删除它。</translation>
    </message>
    <message>
        <source>Line %1 gives the key “%2” a second time. Keep one of the two.</source>
        <translation>第 %1 行再次给出了键“%2”。请只保留其中一个。</translation>
    </message>
    <message>
        <source>“%1” could be one number or several. Put a semicolon after each number.</source>
        <translation>“%1”既可能是一个数，也可能是几个数。请在每个数后面加分号。</translation>
    </message>
    <message>
        <source>Check that you may change “%1”.</source>
        <translation>请确认你有权修改“%1”。</translation>
    </message>
    <message>
        <source>Type a whole number, such as 42.</source>
        <translation>请输入整数，例如 42。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Type one such as 42.</source>
        <translation>“%1”不是整数。请输入 42 这样的整数。</translation>
    </message>
    <message>
        <source>The point in “%1” could mark decimals or thousands. Type the number without it.</source>
        <translation>“%1”中的点既可能是小数点，也可能是千位分隔符。请去掉它再输入。</translation>
    </message>
    <message>
        <source>“%1” has too many digits. Type a number nearer to 0.</source>
        <translation>“%1”的位数太多。请输入更接近 0 的数。</translation>
    </message>
    <message>
        <source>%1 is out of range. Choose a number from %2 to %3.</source>
        <translation>%1 超出范围。请选 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>Type a number, such as 0.5.</source>
        <translation>请输入一个数，例如 0.5。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type one such as 0.5.</source>
        <translation>“%1”不是数。请输入 0.5 这样的数。</translation>
    </message>
    <message>
        <source>“%1” is too large or too small to calculate with. Type a number nearer to 1.</source>
        <translation>“%1”太大或太小，无法计算。请输入更接近 1 的数。</translation>
    </message>
    <message>
        <source>“%1” is not a seed. Type a whole number from 0 to 18446744073709551615.</source>
        <translation>“%1”不能作为随机种子。请输入 0 到 18446744073709551615 之间的整数。</translation>
    </message>
    <message>
        <source>A weight is missing before a comma. Type 0 for a number with no chance.</source>
        <translation>逗号前缺少一个权重。不可能出现的数请填 0。</translation>
    </message>
    <message>
        <source>Type a weight for each number, such as 3, 1, 4.</source>
        <translation>请为每个数输入权重，例如 3, 1, 4。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>无法算出</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>最坏情况</translation>
    </message>
    <message>
        <source>Entropy of the secret, in bits</source>
        <translation>谜底的信息熵（比特）</translation>
    </message>
    <message>
        <source>Capacity, 1 − H₂(noise), in bits</source>
        <translation>信道容量 1 − H₂(噪声)（比特）</translation>
    </message>
    <message>
        <source>Bound on the mean, at this confidence</source>
        <translation>此置信度下平均数的下界</translation>
    </message>
    <message>
        <source>Bound on the mean, H / log₂%1</source>
        <translation>平均数的下界，H / log₂%1</translation>
    </message>
    <message>
        <source>The mean is under the entropy H because a guess has %1 answers, not 2: it can bring up to log₂%1 bits.</source>
        <translation>平均数小于熵 H，是因为一次猜测有 %1 种回答而不是 2 种，最多能带来 log₂%1 比特。</translation>
    </message>
    <message>
        <source>The exact distribution is out of reach. “guesswork simulate” estimates it.</source>
        <translation>无法算出精确分布。可用“guesswork simulate”来估计。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The window cannot open, because no display can be reached. Start it from a desktop, or use a subcommand such as “guesswork play”; “guesswork --help” lists them.</source>
        <translation>无法连接图形界面，窗口打不开。请从桌面启动，或使用“guesswork play”等子命令；“guesswork --help”会列出所有子命令。</translation>
    </message>
    <message>
        <source>There is not enough memory. Choose a smaller game, or close other programs.</source>
        <translation>内存不足。请缩小游戏规模，或关闭其他程序。</translation>
    </message>
    <message>
        <source>The system refused (%1). Try fewer --threads, or close other programs.</source>
        <translation>系统拒绝了请求（%1）。请调低 --threads，或关闭其他程序。</translation>
    </message>
    <message>
        <source>There are more than %1 guesses to list, too many to be of use. Ask for the most informative few, as in --top 10.</source>
        <translation>要列出的猜法超过 %1 种，多得无法阅读。请只列信息量最大的几种，例如 --top 10。</translation>
    </message>
    <message>
        <source>Expected information</source>
        <translation>期望信息量</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Entropy of the answer</source>
        <translation>回答的熵</translation>
    </message>
    <message>
        <source>All figures are in bits.</source>
        <translation>单位都是比特。</translation>
    </message>
    <message>
        <source>Candidates left: %1</source>
        <translation>剩余候选答案：%1</translation>
    </message>
    <message>
        <source>Capacity, 1 − H₂(noise): %1</source>
        <translation>信道容量 1 − H₂(噪声)：%1</translation>
    </message>
    <message>
        <source>The figures come from a sample: the board is too big to count.</source>
        <translation>数据来自抽样：密码太多，无法逐个统计。</translation>
    </message>
    <message>
        <source>There is nothing left to guess.</source>
        <translation>已经没有可猜的了。</translation>
    </message>
    <message>
        <source>all numbers alike (default)</source>
        <translation>每个数等可能（默认）</translation>
    </message>
    <message>
        <source>a bell curve</source>
        <translation>钟形曲线</translation>
    </message>
    <message>
        <source>each number is R times as likely as the one before</source>
        <translation>每个数的概率是前一个的 R 倍</translation>
    </message>
    <message>
        <source>the k-th number weighs 1/k^S</source>
        <translation>第 k 个数的权重为 1/k^S</translation>
    </message>
    <message>
        <source>as typed, from --min on</source>
        <translation>按输入的权重，从 --min 起</translation>
    </message>
    <message>
        <source>a table with a row for each student&apos;s pick</source>
        <translation>一张表格，每行是一名学生选的数</translation>
    </message>
    <message>
        <source>a table with two columns: number, weight</source>
        <translation>一张两列的表格：数、权重</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>guesswork [FILE] [OPTIONS]</source>
        <translation>guesswork [文件] [选项]</translation>
    </message>
    <message>
        <source>guesswork SUBCOMMAND [OPTIONS]</source>
        <translation>guesswork 子命令 [选项]</translation>
    </message>
    <message>
        <source>Subcommands, which need no display and each have a --help:</source>
        <translation>子命令（不需要图形界面，各有自己的 --help）：</translation>
    </message>
    <message>
        <source>guesswork %1 [OPTIONS]</source>
        <translation>guesswork %1 [选项]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Views:</source>
        <translation>视图：</translation>
    </message>
    <message>
        <source>Strategies of each game, the default first:</source>
        <translation>各游戏的策略，第一个为默认：</translation>
    </message>
    <message>
        <source>Odds, for %1:</source>
        <translation>概率分布（用于 %1）：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>意外度</translation>
    </message>
    <message>
        <source>In bits. An answer’s surprise is −log₂ of its chance.</source>
        <translation>单位：比特。一个回答的意外度（自信息）是 −log₂(它的概率)。</translation>
    </message>
    <message>
        <source>Figures marked ≈ come from a sample: the board is too big to count.</source>
        <translation>标有 ≈ 的数据来自抽样：密码太多，无法逐个统计。</translation>
    </message>
    <message>
        <source>The answers end before the game does.</source>
        <translation>回答已用完，游戏还没有结束。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>score</comment>
        <extracomment>A score under its title, as in &quot;Guesses: 4&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Games: %1, with each secret in turn</source>
        <translation>局数：%1，依次遍历每个谜底</translation>
    </message>
    <message>
        <source>Games: %1, with secrets drawn at random</source>
        <translation>局数：%1，谜底随机抽取</translation>
    </message>
    <message>
        <source>Each secret in turn ignores the odds: all count alike.</source>
        <translation>依次遍历时不考虑概率，每个谜底同等对待。</translation>
    </message>
    <message>
        <source>Mean, exact</source>
        <translation>平均数（精确值）</translation>
    </message>
    <message>
        <source>Mean, with 95% interval</source>
        <translation>平均数及 95% 置信区间</translation>
    </message>
    <message>
        <source>%1, exact</source>
        <translation>%1，精确值</translation>
    </message>
    <message>
        <source>A beats B</source>
        <translation>A 胜 B</translation>
    </message>
    <message>
        <source>B beats A</source>
        <translation>B 胜 A</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>A win above is over all the others at once. Pair by pair:</source>
        <translation>上表的获胜是指同时胜过其他所有策略。两两比较：</translation>
    </message>
    <message>
        <source>Worst seen</source>
        <translation>实测最坏</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>A comparison needs at least two strategies. Give this option once for each.</source>
        <translation>比较至少需要两种策略。请为每种策略各给出一次此选项。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜局</translation>
    </message>
    <message>
        <source>Ties: %1</source>
        <translation>平局：%1</translation>
    </message>
    <message>
        <source>Show a class how to guess well. With no subcommand, the window opens.</source>
        <translation>在课堂上演示怎样猜最聪明。不带子命令时打开窗口。</translation>
    </message>
    <message>
        <source>Play one game, step by step.</source>
        <translation>一步一步玩一局。</translation>
    </message>
    <message>
        <source>Work out a strategy&apos;s exact mean, worst case and distribution.</source>
        <translation>精确算出策略的平均值、最坏情况和分布。</translation>
    </message>
    <message>
        <source>List the bits that each next guess is expected to gain.</source>
        <translation>列出下一步每种猜法的期望信息量。</translation>
    </message>
    <message>
        <source>Print a strategy&apos;s decision tree.</source>
        <translation>输出策略的决策树。</translation>
    </message>
    <message>
        <source>Play many games and count their scores.</source>
        <translation>连玩多局，统计所用的次数或花费。</translation>
    </message>
    <message>
        <source>Race strategies on the same secrets.</source>
        <translation>让几种策略猜同样的谜底，比一比。</translation>
    </message>
    <message>
        <source>Save a picture, a worksheet, or a handout of a lesson.</source>
        <translation>保存图片、练习单或课程讲义。</translation>
    </message>
    <message>
        <source>guesswork render [LESSON] -o FILE [OPTIONS]</source>
        <translation>guesswork render [课程] -o 文件 [选项]</translation>
    </message>
    <message>
        <source>%1 (default), %2 or %3</source>
        <translation>%1（默认）、%2 或 %3</translation>
    </message>
    <message>
        <source>one of those below; repeat it to compare</source>
        <translation>下列策略之一；比较时可多次给出</translation>
    </message>
    <message>
        <source>the same seed gives the same result (default: drawn)</source>
        <translation>种子相同，结果就相同（默认：随机抽取）</translation>
    </message>
    <message>
        <source>how likely each number is; see below</source>
        <translation>每个数的概率；见下文</translation>
    </message>
    <message>
        <source>the number or code to find (default: drawn)</source>
        <translation>谜底，即要猜的数或密码（默认：随机抽取）</translation>
    </message>
    <message>
        <source>open with these guesses</source>
        <translation>以这些猜测开局</translation>
    </message>
    <message>
        <source>give these answers, then stop: higher, no, 1A2B…</source>
        <translation>给出这些回答后停止：higher、no、1A2B…</translation>
    </message>
    <message>
        <source>hold no secret and give the worst answers</source>
        <translation>不事先定谜底，总是给出最不利的回答</translation>
    </message>
    <message>
        <source>only the K best guesses, best first</source>
        <translation>只列出最好的 K 个猜测，最好的在前</translation>
    </message>
    <message>
        <source>only D levels; 1 is the root alone</source>
        <translation>只列出 D 层；1 表示只有根节点</translation>
    </message>
    <message>
        <source>print DOT, for Graphviz</source>
        <translation>输出 DOT，供 Graphviz 使用</translation>
    </message>
    <message>
        <source>how many games to play for a histogram (default: 1,000)</source>
        <translation>直方图要统计多少局（默认：1000）</translation>
    </message>
    <message>
        <source>random (default), or each in turn</source>
        <translation>random（随机，默认）或 each（依次遍历）</translation>
    </message>
    <message>
        <source>never changes the result (default: one per core)</source>
        <translation>线程数，不影响结果（默认：每个核心一个）</translation>
    </message>
    <message>
        <source>print CSV, for a spreadsheet</source>
        <translation>输出 CSV，供电子表格使用</translation>
    </message>
    <message>
        <source>show the game after K answers (default: all)</source>
        <translation>显示 K 个回答之后的局面（默认：全部）</translation>
    </message>
    <message>
        <source>%1 (default), or one of those below</source>
        <translation>%1（默认），或下列之一</translation>
    </message>
    <message>
        <source>in pixels (default: 1280x720)</source>
        <translation>单位为像素（默认：1280x720）</translation>
    </message>
    <message>
        <source>light (default), dark or contrast</source>
        <translation>light（默认）、dark 或 contrast</translation>
    </message>
    <message>
        <source>the file to write: .png, .svg, .pdf, .html (homework), .xlsx (marks)</source>
        <translation>要写入的文件：.png、.svg、.pdf、.html（作业）、.xlsx（成绩）</translation>
    </message>
    <message>
        <source>start in full screen, for a projector</source>
        <translation>以全屏启动，便于投影</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>en, zh_CN or zh_TW (default: the system&apos;s)</source>
        <translation>en、zh_CN 或 zh_TW（默认：跟随系统）</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>it is %1</source>
        <translation>谜底是 %1</translation>
    </message>
    <message>
        <source>This is the one tree that the seed %1 draws.</source>
        <translation>这只是随机种子 %1 生成的那一棵树。</translation>
    </message>
    <message>
        <source>The output could not be written (%1). Check where it goes, and that the disk has room.</source>
        <translation>无法输出结果（%1）。请检查输出位置，并确认磁盘还有空间。</translation>
    </message>
    <message>
        <source>Working… %1%</source>
        <translation>计算中… %1%</translation>
    </message>
    <message>
        <source>This view is of the game “%1”. Add --game %1, or choose another view.</source>
        <translation>这个视图属于游戏“%1”。请加上 --game %1，或换一个视图。</translation>
    </message>
    <message>
        <source>“%1” is not a size. Write it like 1280x720, with each side from %2 to %3.</source>
        <translation>“%1”不是尺寸。请写成 1280x720 的形式，每边在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Strategies race on a hidden secret. Leave this option out.</source>
        <translation>比较策略时，谜底是藏起来的。请去掉这个选项。</translation>
    </message>
    <message>
        <source>A picture holds up to %1 strategies. Name fewer.</source>
        <translation>一张图最多画 %1 种策略。请少写几种。</translation>
    </message>
    <message>
        <source>Name the picture to write, ending in .png, .svg or .pdf.</source>
        <translation>请给出图片的文件名，以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>%1 Change answer %2.</source>
        <translation>%1请修改第 %2 个回答。</translation>
    </message>
    <message>
        <source>%1 Change one of the answers %2.</source>
        <translation>%1请修改这几个回答之一：%2。</translation>
    </message>
    <message>
        <source>The game was over before answer %1, so the rest were not used.</source>
        <translation>游戏在第 %1 个回答之前就已结束，其余回答没有用到。</translation>
    </message>
    <message>
        <source>Guesses alone lead to no position. Add their --answers.</source>
        <translation>只有猜测无法确定局面。请用 --answers 给出对应的回答。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and its setup, as in &quot;Higher or lower: 1–100, even odds&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Strategy: %1</source>
        <translation>策略：%1</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>随机种子：%1</translation>
    </message>
    <message>
        <source>To get this result again, add --seed %1.</source>
        <translation>要重现这个结果，请加上 --seed %1。</translation>
    </message>
    <message>
        <source>“%1” does not describe odds. Use one of: %2.</source>
        <translation>“%1”不是概率分布。可用的有：%2。</translation>
    </message>
    <message>
        <source>Normal odds take a mean and a standard deviation, as in normal:30,8.</source>
        <translation>正态分布需要平均数和标准差，例如 normal:30,8。</translation>
    </message>
    <message>
        <source>The workbook cannot be made (%1). Save the table as CSV.</source>
        <translation>无法生成工作簿（%1）。请将表格另存为 CSV。</translation>
    </message>
    <message>
        <source>This game has no strategy “%1”. Choose one of: %2.</source>
        <translation>这个游戏没有“%1”策略。可选的有：%2。</translation>
    </message>
    <message>
        <source>The range starts at %1 but ends at %2. Put the lower number first.</source>
        <translation>范围的起点 %1 比终点 %2 大。请把较小的数放在前面。</translation>
    </message>
    <message>
        <source>The range cannot reach %1. In this game it must lie within %2 to %3.</source>
        <translation>%1 超出了限制：这个游戏的范围必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Uneven odds take at most %1 numbers, not %2. Choose a smaller range or even odds.</source>
        <translation>概率不相等时最多只能有 %1 个数，现在有 %2 个。请缩小范围，或改为等可能。</translation>
    </message>
    <message>
        <source>The mean is too far from 0. Choose one in or near the range.</source>
        <translation>平均数离 0 太远。请在范围之内或附近选一个。</translation>
    </message>
    <message>
        <source>The standard deviation must be a number above 0.</source>
        <translation>标准差必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>The ratio must be a number above 0.</source>
        <translation>公比必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>The exponent is too far from 0. Choose one such as 1.</source>
        <translation>指数离 0 太远。请选 1 这样的数。</translation>
    </message>
    <message>
        <source>The weight of %1 must be a number that is 0 or more.</source>
        <translation>%1 的权重必须是不小于 0 的数。</translation>
    </message>
    <message>
        <source>Every weight is 0. Give at least one number a weight above 0.</source>
        <translation>所有权重都是 0。请让至少一个数的权重大于 0。</translation>
    </message>
    <message>
        <source>There are more weights (%1) than numbers from %2 to %3. Remove some or widen the range.</source>
        <translation>权重有 %1 个，比 %2 到 %3 的数还多。请删去一些，或扩大范围。</translation>
    </message>
    <message>
        <source>The number of lies must be from %1 to %2, not %3.</source>
        <translation>说谎次数必须在 %1 到 %2 之间，不能是 %3。</translation>
    </message>
    <message>
        <source>The chance of a lie must be from 0 to 1.</source>
        <translation>说谎的概率必须在 0 到 1 之间。</translation>
    </message>
    <message>
        <source>More lies are asked for (%1) than the game allows (%2). Tell fewer or allow more.</source>
        <translation>要求说谎 %1 次，但游戏只允许 %2 次。请少说几次，或放宽限制。</translation>
    </message>
    <message>
        <source>The strategy “%1” takes at most %2 numbers, not %3. Choose a smaller range or another strategy.</source>
        <translation>“%1”策略最多能处理 %2 个数，现在有 %3 个。请缩小范围，或换一种策略。</translation>
    </message>
    <message>
        <source>The secret cannot be %1. Choose a number from %2 to %3.</source>
        <translation>谜底不能是 %1。请选 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>The guess cannot be %1. Choose a number from %2 to %3.</source>
        <translation>不能猜 %1。请选 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>The guess %1 rules nothing out, so the game would never end. Choose another strategy.</source>
        <translation>猜 %1 排除不了任何可能，游戏将永远无法结束。请换一种策略。</translation>
    </message>
    <message>
        <source>exact, with even odds</source>
        <translation>精确值，等可能</translation>
    </message>
    <message>
        <source>The secret is %1.</source>
        <translation>谜底是 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>共 %2 种，还剩 %1 种</translation>
    </message>
    <message>
        <source>The item “%1” is there twice. Keep one.</source>
        <translation>“%1”这一项出现了两次。请只保留一个。</translation>
    </message>
    <message>
        <source>This game takes at most %1 items, not %2. Remove some.</source>
        <translation>这个游戏最多只能有 %1 项，现在有 %2 项。请删去一些。</translation>
    </message>
    <message>
        <source>An item has no name. Name it or remove it.</source>
        <translation>有一项没有名称。请写上名称，或将它删去。</translation>
    </message>
    <message>
        <source>The item “%1” has more than %2 characters. Shorten it.</source>
        <translation>“%1”这一项超过了 %2 个字符。请缩短。</translation>
    </message>
    <message>
        <source>The items were not in order, so they have been sorted.</source>
        <translation>输入的内容没有按顺序排列，已自动排序。</translation>
    </message>
    <message>
        <source>%1 has %2 left</source>
        <translation>%1：还剩 %2 个</translation>
    </message>
    <message>
        <source>many</source>
        <translation>很多</translation>
    </message>
    <message>
        <source>“Best mean” needs %1 guesses in all, Knuth&apos;s minimax %2</source>
        <translation>猜遍所有密码，“平均最优”共用 %1 次，高德纳的极小化极大法共用 %2 次</translation>
    </message>
    <message>
        <source>%1 guesses in all; Knuth&apos;s minimax: %2</source>
        <translation>猜遍所有密码共 %1 次；高德纳的方法：%2 次</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a code. Type %n symbol(s) out of %2, with none twice.</source>
        <translation>
            <numerusform>“%1”不是密码。请从 %2 中选 %n 个符号输入，不要重复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a code. Type %n symbol(s) out of %2.</source>
        <translation>
            <numerusform>“%1”不是密码。请从 %2 中选 %n 个符号输入。</numerusform>
        </translation>
    </message>
    <message>
        <source>e.g. 1A2B</source>
        <translation>如 1A2B</translation>
    </message>
    <message>
        <source>“%1” is not an answer. Write it like 1A2B: one peg in the right place, two in the wrong place.</source>
        <translation>“%1”不是有效的回答。请写成 1A2B 的形式：A 是数字和位置都对，B 是数字对、位置不对。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” counts too many pegs: a code has only %n.</source>
        <translation>
            <numerusform>“%1”中 A 和 B 加起来太多了：密码只有 %n 位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guess %1: at worst it leaves %2 code(s), and no guess does better.</source>
        <translation>
            <numerusform>猜 %1：运气再差也只剩 %2 个密码，没有比这更好的猜法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess %1: it leaves the fewest codes on average, %2.</source>
        <translation>猜 %1：平均剩下的密码最少，只有 %2 个。</translation>
    </message>
    <message>
        <source>Guess %1: it can get %2 different answers, and no guess gets more.</source>
        <translation>猜 %1：可能得到 %2 种不同的回答，是所有猜法中最多的。</translation>
    </message>
    <message>
        <source>Chance picks %1 from the codes that still fit.</source>
        <translation>从还没排除的密码中随机挑一个：%1。</translation>
    </message>
    <message>
        <source>Guess %1, the lowest code that fits every answer so far.</source>
        <translation>猜 %1：符合所有回答的密码中，它最小。</translation>
    </message>
    <message>
        <source>Guess %1, bred until it fits every answer so far.</source>
        <translation>猜 %1：经过迭代进化，它已符合所有回答。</translation>
    </message>
    <message>
        <source>Guess %1: an exact search shows that no other guess needs fewer guesses on average.</source>
        <translation>猜 %1：穷举搜索证明，这样猜平均次数最少。</translation>
    </message>
    <message>
        <source>Crossover: both cuts fall together, so %1 copies the mother.</source>
        <translation>交叉：两个交叉点重合，所以 %1 与母本相同。</translation>
    </message>
    <message numerus="yes">
        <source>Crossover: the father gives peg(s) %1 and the mother any others, which makes %2.</source>
        <translation>
            <numerusform>交叉：第 %1 位来自父本，其余来自母本，得到 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>A symbol that would come twice is exchanged.</source>
        <translation>重复的数字已经对换。</translation>
    </message>
    <message>
        <source>Generation %1: the parents %2 and %3 are picked; codes with fewer errors have better chances.</source>
        <translation>第 %1 代：选出亲本 %2 和 %3；偏差越小，越容易选中。</translation>
    </message>
    <message numerus="yes">
        <source>The child %1 has %2 error(s); no child of this generation has fewer.</source>
        <translation>
            <numerusform>子代 %1 的偏差是 %2，在这一代的子代中最小。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mutation: peg %1 gets another symbol, which makes %2.</source>
        <translation>变异：第 %1 位换成别的符号，得到 %2。</translation>
    </message>
    <message>
        <source>Mutation: pegs %1 and %2 change places, which makes %3.</source>
        <translation>变异：第 %1 位和第 %2 位互换，得到 %3。</translation>
    </message>
    <message>
        <source>A code&apos;s errors are the pegs by which its scores would miss the answers so far.</source>
        <translation>假设某个密码就是谜底，算出的 A、B 个数与实际回答一共差多少，就是它的“偏差”。</translation>
    </message>
    <message numerus="yes">
        <source>Generation 1 is %1 codes drawn at random. The fittest has %2 error(s).</source>
        <translation>
            <numerusform>第 1 代是随机生成的 %1 个密码，最小的偏差是 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Breeding has stalled, so a search finds %1.</source>
        <translation>进化停滞了，改用搜索找到 %1。</translation>
    </message>
    <message>
        <source>%1 fits every answer.</source>
        <translation>%1 符合所有回答。</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>进化代数</translation>
    </message>
    <message>
        <source>gen.</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>fewest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>one fits</source>
        <translation>偏差为 0</translation>
    </message>
    <message>
        <source>The first generation is drawn at random, and has no parents.</source>
        <translation>第 1 代是随机生成的，没有亲本。</translation>
    </message>
    <message>
        <source>crossover</source>
        <translation>交叉</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>偏差 %n</numerusform>
        </translation>
    </message>
    <message>
        <source>mother</source>
        <translation>母本</translation>
    </message>
    <message>
        <source>father</source>
        <translation>父本</translation>
    </message>
    <message>
        <source>mutation</source>
        <translation>变异</translation>
    </message>
    <message>
        <source>child</source>
        <translation>子代</translation>
    </message>
    <message>
        <source>Before any answer is used, each peg can hold every symbol.</source>
        <translation>还没用到任何回答时，每一位都可以是任何符号。</translation>
    </message>
    <message>
        <source>The answers so far strike out nothing by themselves.</source>
        <translation>单凭目前的回答，还划不掉任何可能。</translation>
    </message>
    <message numerus="yes">
        <source>The answers so far strike out %1 choice(s).</source>
        <translation>
            <numerusform>根据目前的回答，可以划掉 %1 种可能。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 on peg %2: a dead end, since no code could then fit.</source>
        <translation>第 %2 位试 %1：走不通，没有密码能符合回答。</translation>
    </message>
    <message>
        <source>Backtrack: take %1 off peg %2, and strike it out there.</source>
        <translation>回溯：撤回第 %2 位的 %1，并把它划掉。</translation>
    </message>
    <message>
        <source>Try %1 on peg %2.</source>
        <translation>第 %2 位试 %1。</translation>
    </message>
    <message numerus="yes">
        <source>That strikes out %1 choice(s) elsewhere.</source>
        <translation>
            <numerusform>其他位随之划掉 %1 种可能。</numerusform>
        </translation>
    </message>
    <message>
        <source>peg %1</source>
        <translation>第 %1 位</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>走不通</translation>
    </message>
    <message>
        <source>back</source>
        <translation>回溯</translation>
    </message>
    <message numerus="yes">
        <source>The search finds %1 after %2 more step(s).</source>
        <translation>
            <numerusform>再搜索 %2 步后找到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>very lucky</source>
        <translation>非常走运</translation>
    </message>
    <message>
        <source>lucky</source>
        <translation>走运</translation>
    </message>
    <message>
        <source>very unlucky</source>
        <translation>很不走运</translation>
    </message>
    <message>
        <source>unlucky</source>
        <translation>不走运</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>意料之中</translation>
    </message>
    <message>
        <source>Some guesses could have told you more.</source>
        <translation>有几次换个猜法，能排除更多。</translation>
    </message>
    <message>
        <source>Better guesses would have told you much more.</source>
        <translation>换成更好的猜法，能多排除很多。</translation>
    </message>
    <message>
        <source>Luck was on your side.</source>
        <translation>这局运气不错。</translation>
    </message>
    <message>
        <source>Luck was against you.</source>
        <translation>这局运气不好。</translation>
    </message>
    <message>
        <source>On the whole, luck made little difference.</source>
        <translation>总的来说，运气影响不大。</translation>
    </message>
    <message>
        <source>%1 promised %2 bits.</source>
        <translation>%1 的期望信息量是 %2 比特。</translation>
    </message>
    <message>
        <source>%1 promised %2 bits, and no guess promised more.</source>
        <translation>猜 %1 的期望信息量是 %2 比特，已经是最大的了。</translation>
    </message>
    <message>
        <source>%1 promised %2 bits; the most informative guess, %3, promised %4.</source>
        <translation>猜 %1 的期望信息量是 %2 比特；猜 %3 最大，有 %4 比特。</translation>
    </message>
    <message>
        <source>expected</source>
        <translation>期望</translation>
    </message>
    <message>
        <source>most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>skill</source>
        <translation>实力</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>surprise</source>
        <translation>意外度</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>figures in bits</source>
        <translation>数字的单位是比特</translation>
    </message>
    <message>
        <source>Skill is a guess’s expected information, less the most on the chart.</source>
        <translation>实力 = 这一猜的期望信息量 − 图中最大的期望信息量。</translation>
    </message>
    <message>
        <source>Luck is its answer’s surprise, less the noise and what was expected.</source>
        <translation>运气 = 回答的意外度 − 噪声 − 期望信息量。</translation>
    </message>
    <message>
        <source>Luck is its answer’s surprise, less what was expected.</source>
        <translation>运气 = 回答的意外度 − 期望信息量。</translation>
    </message>
    <message numerus="yes">
        <source>one of %1 guess(es) like it</source>
        <translation>
            <numerusform>同类猜法共 %1 种</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess the middle: %1, with %2 below it and %3 above.</source>
        <translation>猜正中间的 %1：比它小的有 %2 个，比它大的有 %3 个。</translation>
    </message>
    <message>
        <source>Chance picks %1, with %2 below it and %3 above.</source>
        <translation>随机猜一个 %1：比它小的有 %2 个，比它大的有 %3 个。</translation>
    </message>
    <message>
        <source>Guess the lowest number left: %1, with %2 above it.</source>
        <translation>猜剩下的数里最小的 %1：比它大的有 %2 个。</translation>
    </message>
    <message>
        <source>Guess %1: its answer is the easiest to foresee.</source>
        <translation>猜 %1：回答最容易料到。</translation>
    </message>
    <message>
        <source>Guess %1: its answer is the easiest to foresee, and so is worth the least, %2 bits.</source>
        <translation>猜 %1：回答最容易料到，所以信息量最小，只有 %2 比特。</translation>
    </message>
    <message>
        <source>Guess %1, which halves the odds: %2 below it and %3 above.</source>
        <translation>猜 %1，两边的概率最接近：比它小的占 %2，比它大的占 %3。</translation>
    </message>
    <message>
        <source>Guess %1, which needs the fewest guesses on average.</source>
        <translation>猜 %1，这样平均猜的次数最少。</translation>
    </message>
    <message>
        <source>Guess %1, the root of the tree with the lowest average: %2 below it and %3 above.</source>
        <translation>猜 %1，它是最优二叉搜索树的根：比它小的占 %2，比它大的占 %3。</translation>
    </message>
    <message>
        <source>The tree says %1, with %2 below it and %3 above.</source>
        <translation>按这棵树该猜 %1：比它小的有 %2 个，比它大的有 %3 个。</translation>
    </message>
    <message>
        <source>Type, click or press ↑ ↓ to change it.</source>
        <translation>输入、点击或按 ↑ ↓ 可以修改。</translation>
    </message>
    <message>
        <source>Guess %1: its answer is the hardest to foresee.</source>
        <translation>猜 %1：回答最难料到。</translation>
    </message>
    <message>
        <source>Guess %1: its answer is the hardest to foresee, and so is worth the most, %2 bits.</source>
        <translation>猜 %1：回答最难料到，所以信息量最大，有 %2 比特。</translation>
    </message>
    <message>
        <source>normal odds with mean %1 and standard deviation %2</source>
        <translation>正态分布，平均数 %1，标准差 %2</translation>
    </message>
    <message>
        <source>geometric odds with ratio %1</source>
        <translation>几何分布，公比 %1</translation>
    </message>
    <message>
        <source>Zipf odds with exponent %1</source>
        <translation>Zipf 分布，指数 %1</translation>
    </message>
    <message>
        <source>odds by the given weights</source>
        <translation>概率按给定的权重</translation>
    </message>
    <message>
        <source>even odds</source>
        <translation>等可能</translation>
    </message>
    <message>
        <source>Higher or lower</source>
        <translation>猜大小</translation>
    </message>
    <message>
        <source>A hidden number</source>
        <translation>电脑藏好的数</translation>
    </message>
    <message>
        <source>Type a number, or click one.</source>
        <translation>输入或点击一个数。</translation>
    </message>
    <message>
        <source>Think of a number from %1 to %2.</source>
        <translation>心里想一个 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is hidden.</source>
        <translation>已经藏好了一个 %1 到 %2 之间的数。</translation>
    </message>
    <message numerus="yes">
        <source>“Higher than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>“比 %1 大”，还剩 %2 个数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Lower than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>“比 %1 小”，还剩 %2 个数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Against the adversary nobody can do it in fewer than %1.</source>
        <translation>碰上这样的对手，谁都至少要用 %1 次。</translation>
    </message>
    <message>
        <source>No whole number is both higher than %1 and lower than %2.</source>
        <translation>没有既比 %1 大又比 %2 小的整数。</translation>
    </message>
    <message>
        <source>The number cannot be %1 and also higher than %2.</source>
        <translation>这个数不可能既是 %1，又比 %2 大。</translation>
    </message>
    <message>
        <source>The number cannot be %1 and also lower than %2.</source>
        <translation>这个数不可能既是 %1，又比 %2 小。</translation>
    </message>
    <message>
        <source>The number cannot be higher than %1: the range ends at %2.</source>
        <translation>这个数不可能比 %1 大：范围只到 %2。</translation>
    </message>
    <message>
        <source>The number cannot be lower than %1: the range starts at %2.</source>
        <translation>这个数不可能比 %1 小：范围从 %2 开始。</translation>
    </message>
    <message>
        <source>Only one guess can be correct.</source>
        <translation>不可能两个数都猜中。</translation>
    </message>
    <message>
        <source>if higher:  low ← %1 + 1</source>
        <translation>若更大：下限 ← %1 + 1</translation>
    </message>
    <message>
        <source>if lower:   high ← %1 − 1</source>
        <translation>若更小：上限 ← %1 − 1</translation>
    </message>
    <message>
        <source>if correct: stop</source>
        <translation>若猜中：结束</translation>
    </message>
    <message>
        <source>There is no question %1. Count the questions from 1.</source>
        <translation>没有第 %1 个问题。问题从 1 数起。</translation>
    </message>
    <message>
        <source>No answer was a lie.</source>
        <translation>这一局没有说谎。</translation>
    </message>
    <message>
        <source>Answers that were lies: %1</source>
        <translation>说谎的回答：%1</translation>
    </message>
    <message>
        <source>Is it greater than %1?</source>
        <translation>比 %1 大吗？</translation>
    </message>
    <message>
        <source>Greater than…</source>
        <translation>是否大于…</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>是否大于</translation>
    </message>
    <message>
        <source>greater than %1?</source>
        <translation>大于 %1？</translation>
    </message>
    <message>
        <source>No number in the range fits these answers: %1.</source>
        <translation>范围内没有一个数符合这些回答：%1。</translation>
    </message>
    <message>
        <source>greater than %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>not greater than %1</source>
        <translation>不大于 %1</translation>
    </message>
    <message>
        <source>guesses needed</source>
        <translation>猜测次数</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>猜测次数</translation>
    </message>
    <message>
        <source>The guess is %1.</source>
        <translation>这次猜 %1。</translation>
    </message>
    <message numerus="yes">
        <source>It is %1, found in %2 guess(es).</source>
        <translation>
            <numerusform>谜底是 %1，共猜了 %2 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>average guesses = %1 = %2</source>
        <translation>平均猜测次数 = %1 = %2</translation>
    </message>
    <message>
        <source>Nearly. Did you count the last guess, the right one?</source>
        <translation>很接近了。最后猜中的那一次，算上了吗？</translation>
    </message>
    <message>
        <source>questions needed</source>
        <translation>提问次数</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>提问次数</translation>
    </message>
    <message>
        <source>The question is: %1</source>
        <translation>这次问：%1</translation>
    </message>
    <message numerus="yes">
        <source>It is %1, found with %2 question(s).</source>
        <translation>
            <numerusform>谜底是 %1，共问了 %2 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>average questions = %1 = %2</source>
        <translation>平均提问次数 = %1 = %2</translation>
    </message>
    <message>
        <source>“%1” is not an answer in this game. Choose one of: %2.</source>
        <translation>“%1”不是这个游戏中的回答。可选的有：%2。</translation>
    </message>
    <message>
        <source>Berlekamp&apos;s volume bound on the worst case</source>
        <translation>最坏情况的 Berlekamp 体积下界（体积：谜底与说谎方式的组合数）</translation>
    </message>
    <message>
        <source>volume bound</source>
        <translation>体积下界</translation>
    </message>
    <message>
        <source>Questions to be sure with no lies, ⌈log₂n⌉</source>
        <translation>不说谎时，保证找到所需的提问次数 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>That splits the volume most evenly: %1 for no, %2 for yes.</source>
        <translation>这样问，体积分得最均匀：“否”占 %1，“是”占 %2。</translation>
    </message>
    <message>
        <source>The last answer may have been a lie, so ask again.</source>
        <translation>上一个回答可能是谎话，所以再问一遍。</translation>
    </message>
    <message>
        <source>That is the middle of what is left.</source>
        <translation>这是剩余范围的正中间。</translation>
    </message>
    <message>
        <source>No other question has a shorter worst case.</source>
        <translation>这样问，最坏情况下用的次数最少。</translation>
    </message>
    <message numerus="yes">
        <source>%1 item(s)</source>
        <translation>
            <numerusform>%1 个元素</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty list: low = 0, high = −1</source>
        <translation>空列表：low = 0，high = −1</translation>
    </message>
    <message>
        <source>It must be the number of items, or be left out.</source>
        <translation>这里必须等于元素个数，也可以省略。</translation>
    </message>
    <message>
        <source>Looks to be sure in a list of n items, ⌈log₂(n+1)⌉</source>
        <translation>在 n 个元素中保证有结果所需的查看次数 ⌈log₂(n+1)⌉</translation>
    </message>
    <message>
        <source>bound ⌈log₂(n+1)⌉</source>
        <translation>下界 ⌈log₂(n+1)⌉</translation>
    </message>
    <message>
        <source>absent (%1)</source>
        <translation>不在列表中的目标（%1）</translation>
    </message>
    <message>
        <source>Type a word to look for.</source>
        <translation>请输入要查找的词。</translation>
    </message>
    <message>
        <source>“%1” is not in the list. Choose one of its items.</source>
        <translation>“%1”不在列表中。请从列表中选一个元素。</translation>
    </message>
    <message>
        <source>while low ≤ high</source>
        <translation>当 low ≤ high 时重复</translation>
    </message>
    <message>
        <source>item[mid]</source>
        <translation>列表[mid]</translation>
    </message>
    <message>
        <source>if target = %1: found</source>
        <translation>若目标 = %1：找到</translation>
    </message>
    <message>
        <source>if target &gt; %1: low ← %2 + 1</source>
        <translation>若目标 &gt; %1：low ← %2 + 1</translation>
    </message>
    <message>
        <source>if target &lt; %1: high ← %2 − 1</source>
        <translation>若目标 &lt; %1：high ← %2 − 1</translation>
    </message>
    <message>
        <source>not found, as low = %1 &gt; high = %2</source>
        <translation>未找到，因为 low = %1 &gt; high = %2</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Look at %1, which halves the odds: %2 before it and %3 after.</source>
        <translation>看 %1，两边的概率最接近：前面占 %2，后面占 %3。</translation>
    </message>
    <message>
        <source>Look at %1, which needs the fewest looks on average.</source>
        <translation>查看 %1，这样平均查看的次数最少。</translation>
    </message>
    <message>
        <source>Look at %1, the root of the tree with the lowest average: %2 before it and %3 after.</source>
        <translation>看 %1，它是最优二叉搜索树的根：前面占 %2，后面占 %3。</translation>
    </message>
    <message>
        <source>weighted gaps</source>
        <translation>空隙带权重</translation>
    </message>
    <message>
        <source>Search a list</source>
        <translation>列表查找</translation>
    </message>
    <message>
        <source>A hidden target</source>
        <translation>电脑藏好的目标</translation>
    </message>
    <message>
        <source>Type an item, or click its cell.</source>
        <translation>输入一个元素，或点击它所在的格子。</translation>
    </message>
    <message>
        <source>An item</source>
        <translation>输入元素</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Think of a target: one of the items, or one that is not in the list.</source>
        <translation>想一个要找的目标：可以在列表中，也可以不在。</translation>
    </message>
    <message>
        <source>The target is one of the items.</source>
        <translation>要找的目标一定在列表中。</translation>
    </message>
    <message>
        <source>The target is one of the items, or it is not in the list.</source>
        <translation>要找的目标可能在列表中，也可能不在。</translation>
    </message>
    <message numerus="yes">
        <source>The target comes after %1, which leaves %2 item(s).</source>
        <translation>
            <numerusform>目标在 %1 后面，还剩 %2 个元素。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target comes before %1, which leaves %2 item(s).</source>
        <translation>
            <numerusform>目标在 %1 前面，还剩 %2 个元素。</numerusform>
        </translation>
    </message>
    <message>
        <source>The list is empty, so the target is not found, with nothing to look at.</source>
        <translation>列表是空的，不用看就知道找不到。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is at index %2, found in %3 look(s).</source>
        <translation>
            <numerusform>找到了：%1 的下标是 %2，共查看 %3 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after %2 look(s): the target would stand %3.</source>
        <translation>
            <numerusform>查看了 %2 次，%1：目标本该排%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>在 %1 之后</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>在 %1 之前</translation>
    </message>
    <message>
        <source>equal to %1</source>
        <translation>等于 %1</translation>
    </message>
    <message>
        <source>No target is both %1 and %2.</source>
        <translation>目标不可能既%1，又%2。</translation>
    </message>
    <message>
        <source>A list takes at most %1 items, not %2. Choose a shorter one.</source>
        <translation>列表最多只能有 %1 个元素，现在有 %2 个。请缩短列表。</translation>
    </message>
    <message>
        <source>The gaps need one weight more than there are items: %1, not %2. Give that many, or none.</source>
        <translation>空隙比元素多一个，所以需要 %1 个权重，现在有 %2 个。请按这个数目填写，或全部留空。</translation>
    </message>
    <message>
        <source>The weight of gap %1 must be a number that is 0 or more.</source>
        <translation>空隙 %1 的权重必须是不小于 0 的数。</translation>
    </message>
    <message>
        <source>The weight at index %1 must be a number that is 0 or more.</source>
        <translation>下标 %1 处的权重必须是不小于 0 的数。</translation>
    </message>
    <message>
        <source>There are more weights (%1) than items (%2). Remove some.</source>
        <translation>权重有 %1 个，元素却只有 %2 个。请删去一些权重。</translation>
    </message>
    <message>
        <source>An empty list has nothing to look at. Make no guess.</source>
        <translation>空列表没有元素可看。请去掉猜测。</translation>
    </message>
    <message>
        <source>A guess is an index from 0 to %1, so it cannot be %2.</source>
        <translation>猜测是 0 到 %1 的下标，不能是 %2。</translation>
    </message>
    <message>
        <source>the list is empty</source>
        <translation>列表是空的</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>在 %1 与 %2 之间</translation>
    </message>
    <message>
        <source>Likeliest</source>
        <translation>最可能的数</translation>
    </message>
    <message>
        <source>Its chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The number named is %1. It may be wrong.</source>
        <translation>认定谜底是 %1，但有可能猜错。</translation>
    </message>
    <message>
        <source>The number named is %1. It could have been wrong, but it is right.</source>
        <translation>认定谜底是 %1。本来有可能猜错，这次猜对了。</translation>
    </message>
    <message>
        <source>The number named is %1, and it is wrong.</source>
        <translation>认定谜底是 %1，结果猜错了。</translation>
    </message>
    <message>
        <source>No answer was wrong.</source>
        <translation>所有回答都没有出错。</translation>
    </message>
    <message>
        <source>Answers that were wrong: %1</source>
        <translation>出错的回答：%1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>没有上限</translation>
    </message>
    <message>
        <source>Named wrongly</source>
        <translation>猜错的局数</translation>
    </message>
    <message>
        <source>Promised: at most %1 wrong in the long run</source>
        <translation>理论保证：长期来看，猜错的不超过 %1</translation>
    </message>
    <message>
        <source>wrong: %1</source>
        <translation>猜错 %1</translation>
    </message>
    <message>
        <source>each secret in turn ignores the odds</source>
        <translation>依次遍历时不考虑概率</translation>
    </message>
    <message>
        <source>promised: at most %1 wrong in the long run</source>
        <translation>理论保证：长期猜错不超过 %1</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>猜错</translation>
    </message>
    <message>
        <source>promised</source>
        <translation>理论上限</translation>
    </message>
    <message>
        <source>Go on, allowing one lie</source>
        <translation>就当说了一次谎，继续</translation>
    </message>
    <message>
        <source>Guesses to be sure of every number, ⌊log₂n⌋+1</source>
        <translation>保证猜中所需的次数 ⌊log₂n⌋+1</translation>
    </message>
    <message>
        <source>guess bound ⌊log₂n⌋+1</source>
        <translation>猜中的下界 ⌊log₂n⌋+1</translation>
    </message>
    <message>
        <source>Yes/no questions to be sure, ⌈log₂n⌉</source>
        <translation>只问是非题，保证找到所需的次数 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>yes/no bound ⌈log₂n⌉</source>
        <translation>是非题下界 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>yes/no ⌈log₂n⌉</source>
        <translation>是非题 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>money paid</source>
        <translation>花费</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>花费（元）</translation>
    </message>
    <message>
        <source>dearest path</source>
        <translation>最贵的路径</translation>
    </message>
    <message>
        <source>if correct: stop, else pay the guess</source>
        <translation>若猜中：结束，否则猜几付几元</translation>
    </message>
    <message>
        <source>Pay for wrong guesses</source>
        <translation>猜错付钱</translation>
    </message>
    <message>
        <source>A wrong guess costs its own value.</source>
        <translation>猜错要付钱：猜多少就付多少元。</translation>
    </message>
    <message>
        <source>The bill is now %1.</source>
        <translation>到现在共付了 %1。</translation>
    </message>
    <message>
        <source>The bill comes to %1.</source>
        <translation>总共付了 %1。</translation>
    </message>
    <message>
        <source>paid %1</source>
        <translation>已付 %1</translation>
    </message>
    <message>
        <source>paid %1 of a sure budget of %2</source>
        <translation>已付 %1，保底预算 %2</translation>
    </message>
    <message>
        <source>paid %1; the cheapest worst case is %2</source>
        <translation>已付 %1；最优策略最多花 %2</translation>
    </message>
    <message>
        <source>Guess %1: whatever the answers, the rest of the game costs at most %2.</source>
        <translation>猜 %1：无论怎样回答，从现在起最多花 %2。</translation>
    </message>
    <message>
        <source>Guess %1, which needs the fewest guesses on average, whatever they cost.</source>
        <translation>猜 %1：这样平均次数最少，花多少钱不考虑。</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>位</translation>
    </message>
    <message>
        <source>check</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>In a true word, each check has an even number of 1s. A wrong bit spoils just the checks that add up to its number.</source>
        <translation>没有出错时，每组校验里 1 的个数都是偶数。错了一位，把没通过的校验编号相加，正好是出错的位置。</translation>
    </message>
    <message>
        <source>Failed checks: %1 = %2, so bit %2 is wrong</source>
        <translation>没通过的校验：%1 = %2，所以第 %2 位错了</translation>
    </message>
    <message>
        <source>Failed checks: %1 = %2, so no bit is wrong</source>
        <translation>没通过的校验：%1 = %2，所以没有出错</translation>
    </message>
    <message>
        <source>%1 is the codeword of %2</source>
        <translation>%1 是 %2 的码字</translation>
    </message>
    <message>
        <source>Hamming&apos;s checks</source>
        <translation>汉明码的校验</translation>
    </message>
    <message>
        <source>heard: %1</source>
        <translation>收到：%1</translation>
    </message>
    <message>
        <source>The checks appear here when Hamming&apos;s strategy asks.</source>
        <translation>用“汉明”策略提问时，这里会显示校验过程。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>marked: %1</source>
        <translation>已选：%1</translation>
    </message>
    <message>
        <source>Each item has a codeword, and each question asks for one bit</source>
        <translation>每个选项都有一个码字，每次问其中一位</translation>
    </message>
    <message>
        <source>Codewords: yes is 1, no is 0</source>
        <translation>码字：“是”记 1，“否”记 0</translation>
    </message>
    <message>
        <source>%1 only with a lie</source>
        <translation>其中 %1 项要说过谎才成立</translation>
    </message>
    <message>
        <source>Each item starts as a tree of its own. Merge the two lightest, again and again.</source>
        <translation>一开始，每个选项自成一棵树。每次合并权重最小的两棵。</translation>
    </message>
    <message>
        <source>One tree is left. Each merge costs its items one question.</source>
        <translation>只剩一棵树了。每合并一次，其中的选项就要多问一次。</translation>
    </message>
    <message>
        <source>One tree is left. Each merge costs its items one question, so the merges&apos; chances add up to the mean, %1.</source>
        <translation>只剩一棵树了。每合并一次，其中的选项就要多问一次，所以把各次合并的概率相加，就是平均次数 %1。</translation>
    </message>
    <message>
        <source>The two lightest are %1 (%2) and %3 (%4). They merge into one tree of %5.</source>
        <translation>权重最小的是 %1（%2）和 %3（%4），合并成一棵权重为 %5 的树。</translation>
    </message>
    <message>
        <source>entropy H = %1</source>
        <translation>熵 H = %1</translation>
    </message>
    <message>
        <source>Huffman&apos;s mean %1</source>
        <translation>哈夫曼平均 %1 次</translation>
    </message>
    <message>
        <source>Fano&apos;s mean %1</source>
        <translation>费诺平均 %1 次</translation>
    </message>
    <message>
        <source>Huffman&apos;s tree</source>
        <translation>哈夫曼树</translation>
    </message>
    <message>
        <source>merge %1 of %2</source>
        <translation>第 %1 次合并，共 %2 次</translation>
    </message>
    <message>
        <source>The tree appears here when Huffman&apos;s strategy asks.</source>
        <translation>用“哈夫曼”策略提问时，这里会显示哈夫曼树。</translation>
    </message>
    <message>
        <source>Read an item&apos;s codeword from the top: 1 for each step left, 0 for each step right.</source>
        <translation>从根往下走，向左记 1，向右记 0，就得到每个选项的码字。</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>已问的</translation>
    </message>
    <message>
        <source>%1 promised %2 bits, and no strategy’s question promised more.</source>
        <translation>问 %1 的期望信息量是 %2 比特，不输给任何一种策略。</translation>
    </message>
    <message>
        <source>%1 promised %2 bits; a strategy’s question, %3, promised %4.</source>
        <translation>问 %1 的期望信息量是 %2 比特；有的策略会问 %3，有 %4 比特。</translation>
    </message>
    <message>
        <source>Yes/no questions to be sure, with no lie, ⌈log₂n⌉</source>
        <translation>不说谎时，保证找到所需的提问次数 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>There is no item “%1”. Choose from %2.</source>
        <translation>没有“%1”这一项。请从 %2 中选择。</translation>
    </message>
    <message>
        <source>A question needs at least one item, as in %1.</source>
        <translation>问题至少要包含一项，例如 %1。</translation>
    </message>
    <message>
        <source>bit %1 = %2</source>
        <translation>第%1位=%2</translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>是 %1 吗？</translation>
    </message>
    <message>
        <source>Is it one of %1?</source>
        <translation>是 %1 中的一个吗？</translation>
    </message>
    <message>
        <source>Is it one of the %1 marked items?</source>
        <translation>在标出的这 %1 项里吗？</translation>
    </message>
    <message>
        <source>Their codewords have a %1 as bit %2.</source>
        <translation>它们的码字第 %2 位都是 %1。</translation>
    </message>
    <message>
        <source>Huffman&apos;s tree splits here: %1 against %2.</source>
        <translation>哈夫曼树在这里分叉：两边各占 %1 和 %2。</translation>
    </message>
    <message>
        <source>With the likeliest first, the most even cut is %1 against %2.</source>
        <translation>按概率从大到小排，这样分最均匀：两边各占 %1 和 %2。</translation>
    </message>
    <message>
        <source>That is the first half of what is left: %1 against %2.</source>
        <translation>这是剩余选项的前一半：两边各占 %1 和 %2。</translation>
    </message>
    <message>
        <source>No item left is likelier: %1 against %2.</source>
        <translation>剩余选项里它的概率最大：占 %1，其余占 %2。</translation>
    </message>
    <message>
        <source>This game would fill %1 pages, and the most is %2. Choose a shorter game.</source>
        <translation>这一局需要 %1 页，但最多只能有 %2 页。请选较短的一局。</translation>
    </message>
    <message>
        <source>Mark the results that students hand in from a homework page.</source>
        <translation>统计学生从作业网页交来的成绩码。</translation>
    </message>
    <message>
        <source>guesswork marks LESSON FILE... [OPTIONS]</source>
        <translation>guesswork marks 课程 文件... [选项]</translation>
    </message>
    <message>
        <source>a picture of one scene of the lesson</source>
        <translation>把课程的一个场景存成图片</translation>
    </message>
    <message>
        <source>that scene at its end, with its answer</source>
        <translation>画出该场景结束时的样子，带答案</translation>
    </message>
    <message>
        <source>worksheet; of a lesson also slides, notes or homework</source>
        <translation>worksheet；课程还可以选 slides、notes 或 homework</translation>
    </message>
    <message>
        <source>how many different worksheets of a game (default: 1)</source>
        <translation>一个游戏出几套不同的练习单（默认：1）</translation>
    </message>
    <message>
        <source>for a worksheet&apos;s answers (default: NAME-key.pdf, unless that exists)</source>
        <translation>练习单的参考答案存到这里（默认：NAME-key.pdf，除非它已存在）</translation>
    </message>
    <message>
        <source>The game as a PDF, a page per step…</source>
        <translation>本局存为 PDF，每步一页…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>A worksheet and its answer key</source>
        <translation>练习单和参考答案</translation>
    </message>
    <message>
        <source>The same for all…</source>
        <translation>全班同一套…</translation>
    </message>
    <message>
        <source>%1 variants…</source>
        <translation>%1 套不同的卷子…</translation>
    </message>
    <message>
        <source>Mark the homework…</source>
        <translation>统计作业成绩…</translation>
    </message>
    <message>
        <source>This game is too large for a homework page, which holds every move: up to %1 secrets and %2 moves. Use a smaller game, or a hidden secret in a game that ends on the right guess.</source>
        <translation>作业网页要存下每一种走法，最多 %1 个谜底、%2 种走法，这个游戏太大了。请把游戏改小，或在猜中即结束的游戏里改用事先藏好的谜底。</translation>
    </message>
    <message>
        <source>This game has more than %1 different guesses, which is too many for a homework page. Use a smaller game, or ask for a number or a choice.</source>
        <translation>这个游戏有超过 %1 种猜法，作业网页装不下。请把游戏改小，或改成填数题、选择题。</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>请输入 %1 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>That is not a guess in this game. Type one such as %1.</source>
        <translation>这个游戏不能这样猜。请照 %1 的样子输入。</translation>
    </message>
    <message>
        <source>Choose some of them, but not all.</source>
        <translation>请选出其中一部分，不能全选。</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Scenes: %1 · Questions: %2</source>
        <translation>%1 个场景 · %2 道题</translation>
    </message>
    <message>
        <source>Your first try at each question counts. After a wrong answer you are told why, and may try again. At the end you get a result to hand in.</source>
        <translation>每道题按第一次作答计分。答错了会告诉你原因，还可以再试。做完会得到一个成绩码，把它交给老师。</translation>
    </message>
    <message>
        <source>This browser does not keep your progress. Finish before you close the page.</source>
        <translation>这个浏览器不能保存进度。请做完再关闭网页。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>See the answer</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一个场景</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Answer first</source>
        <translation>请先作答</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>我的成绩</translation>
    </message>
    <message>
        <source>Scene %1 of %2</source>
        <translation>场景 %1 / %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Play it yourself, for no mark</source>
        <translation>自己玩一局，不计分</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Type one number, such as 7 or 2.5.</source>
        <translation>请输入一个数，例如 7 或 2.5。</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>请先选一个。</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>删除一位</translation>
    </message>
    <message>
        <source>I don&apos;t know</source>
        <translation>我不会</translation>
    </message>
    <message>
        <source>Stop trying</source>
        <translation>不再试了</translation>
    </message>
    <message>
        <source>That&apos;s right.</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Now it&apos;s right.</source>
        <translation>这次对了。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>还不对。</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>还剩 %1 个</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>The secret: %1. You took %2.</source>
        <translation>谜底是 %1，你用了 %2。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>共 %2 题，一次答对 %1 题</translation>
    </message>
    <message>
        <source>Questions still to do: %1.</source>
        <translation>还有 %1 题没做完。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>接着做</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Type your name to get your result.</source>
        <translation>填上姓名，就能得到成绩码。</translation>
    </message>
    <message>
        <source>Hand this in: paste all of it into the form or the chat.</source>
        <translation>交作业：把下面整段粘贴到问卷或聊天里。</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>复制成绩码</translation>
    </message>
    <message>
        <source>Copied. Now paste it where your teacher asked.</source>
        <translation>已复制。请粘贴到老师指定的地方。</translation>
    </message>
    <message>
        <source>It is selected. Copy it with the browser&apos;s own menu or keys.</source>
        <translation>已选中。请用浏览器的菜单或快捷键复制。</translation>
    </message>
    <message>
        <source>That is the end of the lesson.</source>
        <translation>这节课到此结束。</translation>
    </message>
    <message>
        <source>Clear it for the next student</source>
        <translation>清空，换下一位同学</translation>
    </message>
    <message>
        <source>Yes, clear my name and my answers</source>
        <translation>确定清空我的姓名和答案</translation>
    </message>
    <message>
        <source>If no lesson appears here, open this file in an up-to-date browser, not in a preview.</source>
        <translation>如果这里没有出现课程，请用较新的浏览器打开这个文件，不要用预览。</translation>
    </message>
    <message>
        <source>That is far from what “%1” does here.</source>
        <translation>这和“%1”在这一步的猜法差得很远。</translation>
    </message>
    <message>
        <source>This lesson has no checked question, so there is nothing to mark. Choose the lesson that the homework was made from.</source>
        <translation>这节课没有自动判对错的题目，所以没有成绩可统计。请选择导出作业时用的那节课。</translation>
    </message>
    <message>
        <source>By student</source>
        <translation>按学生</translation>
    </message>
    <message>
        <source>By question</source>
        <translation>按题目</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Name the table to write, ending in .xlsx or .csv.</source>
        <translation>请给出要写入的表格文件名，以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>That file holds the results. Choose another name for the marks.</source>
        <translation>这个文件里是学生交来的成绩码。请给成绩表另取一个名字。</translation>
    </message>
    <message>
        <source>Name the lesson, then the files with the results, as in “guesswork marks halving.guesswork form.csv”.</source>
        <translation>请先写课程文件，再写存有成绩码的文件，例如“guesswork marks halving.guesswork form.csv”。</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>文件 %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>学生 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Students marked: %1.</source>
        <translation>已统计 %1 名学生。</translation>
    </message>
    <message>
        <source>Not in the table: %1.</source>
        <translation>另有 %1 条未计入。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Right at first try</source>
        <translation>一次答对</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>题号</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>作答人数</translation>
    </message>
    <message>
        <source>What was asked</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>%1: this result is damaged. Ask for it again, copied whole.</source>
        <translation>%1：成绩码不完整或有错。请让学生完整复制，再交一次。</translation>
    </message>
    <message>
        <source>%1: this result is from another lesson, or the questions have changed since. Mark it with the lesson that its homework was made from.</source>
        <translation>%1：这是另一节课的成绩码，或者题目后来改过。请用导出那份作业的课程来统计。</translation>
    </message>
    <message>
        <source>%1: %2 handed in twice. It is the same result (%3), and counts once.</source>
        <translation>%1：%2 交了两次。两次成绩相同（%3），只算一次。</translation>
    </message>
    <message>
        <source>%1: %2 handed in twice. The fuller result counts (%3).</source>
        <translation>%1：%2 交了两次。以做得更完整的那次为准（%3）。</translation>
    </message>
    <message>
        <source>%1 holds no result. A result has a code that starts with GW.</source>
        <translation>%1 里没有成绩码。成绩码以 GW 开头。</translation>
    </message>
    <message>
        <source>%1: %2 has the name of an earlier row, but other work. It is another student, or one who started again.</source>
        <translation>%1：%2 与前面一行同名，但不是同一份作答。可能是另一位同学，也可能是重做了一遍。</translation>
    </message>
    <message>
        <source>right at the first try</source>
        <translation>一次答对</translation>
    </message>
    <message>
        <source>right at a later try</source>
        <translation>订正后答对</translation>
    </message>
    <message>
        <source>not right</source>
        <translation>答错</translation>
    </message>
    <message>
        <source>not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>There are more than %1 results. Mark one class at a time.</source>
        <translation>成绩码超过了 %1 条。请一个班一个班地统计。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>“%1” cannot be followed by hand in this game.</source>
        <translation>在这个游戏里，“%1”没法手算。</translation>
    </message>
    <message>
        <source>By hand, “%1” can be followed for up to %2 candidates, not %3.</source>
        <translation>手算“%1”，候选答案最多 %2 个，现在有 %3 个。</translation>
    </message>
    <message>
        <source>For a worksheet, choose a smaller game.</source>
        <translation>要出练习单，请把游戏调小一些。</translation>
    </message>
    <message>
        <source>For a worksheet, change the game or choose one of: %1.</source>
        <translation>要出练习单，请调整游戏，或者改选：%1。</translation>
    </message>
    <message>
        <source>This game cannot be worked by hand. For a worksheet, choose another.</source>
        <translation>这个游戏没法手算。要出练习单，请换一个游戏。</translation>
    </message>
    <message>
        <source>A worksheet needs at least %1 candidates. Choose a larger game.</source>
        <translation>练习单至少要有 %1 个候选答案。请把游戏调大一些。</translation>
    </message>
    <message>
        <source>A worksheet needs two games of at most %1 turns each. Choose another size, or a quicker strategy.</source>
        <translation>练习单需要两局游戏，每局不超过 %1 步。请换个规模，或者选更快的策略。</translation>
    </message>
    <message numerus="yes">
        <source>This game gave only %n different sheet(s). Ask for fewer, or choose a larger game.</source>
        <translation>
            <numerusform>这个游戏只出得了 %n 套不同的卷子。请少要几套，或者把游戏调大一些。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the file to write, ending in .%1.</source>
        <translation>请指定要写入的文件，以 .%1 结尾。</translation>
    </message>
    <message>
        <source>Name the file to write, ending in .pdf for slides or .html for homework. For a picture, add --scene.</source>
        <translation>请指定要写入的文件：幻灯片以 .pdf 结尾，作业以 .html 结尾。要保存图片，请加上 --scene。</translation>
    </message>
    <message>
        <source>The answer key would replace “%1”, so nothing was written. Name the key&apos;s file with --key: that one, to replace it, or another.</source>
        <translation>参考答案会替换“%1”，所以没有写入任何文件。请用 --key 指定参考答案的文件：要替换就写这个文件名，否则另取一个。</translation>
    </message>
    <message>
        <source>The key needs a file of its own. Give it another name.</source>
        <translation>参考答案要单独存一个文件。请换个文件名。</translation>
    </message>
    <message>
        <source>This option does not go with a lesson&apos;s scene. Leave it out.</source>
        <translation>这个选项不能用于课程的场景。请去掉。</translation>
    </message>
    <message>
        <source>This option does not go with the handout “%1” of a lesson. Leave it out.</source>
        <translation>这个选项不能用于课程的“%1”讲义。请去掉。</translation>
    </message>
    <message>
        <source>“%1” is made of a lesson. Name one after “render”.</source>
        <translation>“%1”要用课程来生成。请在“render”后面写上课程文件。</translation>
    </message>
    <message>
        <source>This option does not go with a worksheet. Leave it out.</source>
        <translation>这个选项不能用于练习单。请去掉。</translation>
    </message>
    <message>
        <source>A worksheet is about one strategy. Keep one.</source>
        <translation>一份练习单只练一种策略。请只留一种。</translation>
    </message>
    <message>
        <source>This option is for a lesson. Name one after “render”.</source>
        <translation>这个选项用于课程。请在“render”后面写上课程文件。</translation>
    </message>
    <message>
        <source>This option is for a worksheet. Add --handout worksheet.</source>
        <translation>这个选项用于练习单。请加上 --handout worksheet。</translation>
    </message>
    <message>
        <source>How many are left</source>
        <translation>还剩几个</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>最佳猜法</translation>
    </message>
    <message>
        <source>Averages, worst cases and bounds</source>
        <translation>平均值、最坏情况和下界</translation>
    </message>
    <message>
        <source>The sentence that says why</source>
        <translation>解说文字</translation>
    </message>
    <message>
        <source>This is not a Guesswork lesson. Choose a file that Guesswork saved.</source>
        <translation>这不是 Guesswork 课程。请选择由 Guesswork 保存的文件。</translation>
    </message>
    <message>
        <source>The text at line %1 is not UTF-8; it may be GBK or Big5. Open the file in a text editor and save it as UTF-8.</source>
        <translation>第 %1 行的文字不是 UTF-8，可能是 GBK 或 Big5。请用文本编辑器打开该文件，另存为 UTF-8。</translation>
    </message>
    <message>
        <source>The file is damaged at line %1 (%2). Mend it there, or use another copy.</source>
        <translation>文件第 %1 行已损坏（%2）。请修正该处，或改用其他副本。</translation>
    </message>
    <message>
        <source>Scene %1 has “%2” but no “kind”, so its odds are even. To use it, add &quot;kind&quot;: &quot;%3&quot; to “prior”.</source>
        <translation>场景 %1 有“%2”却没有“kind”，所以各数的概率相等。要使用它，请在“prior”中加上 &quot;kind&quot;: &quot;%3&quot;。</translation>
    </message>
    <message>
        <source>This lesson was saved by a newer version of Guesswork. Update Guesswork to open it.</source>
        <translation>这个课程是由较新版本的 Guesswork 保存的。请更新 Guesswork 后再打开。</translation>
    </message>
    <message>
        <source>A lesson needs a list of 1 to %1 scenes.</source>
        <translation>课程必须含有 1 到 %1 个场景。</translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <translation>场景 %1：%2</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>无法打开“%1”。%2</translation>
    </message>
    <message>
        <source>“%1” cannot be saved. %2</source>
        <translation>无法保存“%1”。%2</translation>
    </message>
    <message>
        <source>It is cut off or damaged. Copy the whole link again.</source>
        <translation>链接不完整或已损坏。请重新复制完整的链接。</translation>
    </message>
    <message>
        <source>It gives “%1” twice. Keep one.</source>
        <translation>“%1”出现了两次。请只保留一个。</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. Use one of: %2.</source>
        <translation>没有“%1”这节课。可以用：%2。</translation>
    </message>
    <message>
        <source>This is too much for a link. Save it as a lesson, and send the file.</source>
        <translation>内容太多，链接放不下。请保存为课程，再发送文件。</translation>
    </message>
    <message>
        <source>It is longer than %1 characters. Ask for the lesson&apos;s file instead.</source>
        <translation>链接超过了 %1 个字符。请对方改发课程文件。</translation>
    </message>
    <message>
        <source>The link cannot be opened. %1</source>
        <translation>无法打开这个链接。%1</translation>
    </message>
    <message>
        <source>It must be a whole number or “%1”.</source>
        <translation>这里必须是整数或“%1”。</translation>
    </message>
    <message>
        <source>It must list two to four strategies.</source>
        <translation>这里必须列出两到四种策略。</translation>
    </message>
    <message>
        <source>Every move needs a guess.</source>
        <translation>每一步都要有猜测。</translation>
    </message>
    <message>
        <source>Only the last move may lack its answer.</source>
        <translation>只有最后一步可以没有回答。</translation>
    </message>
    <message>
        <source>It must name a language, such as en, zh_CN or zh_TW.</source>
        <translation>这里必须是语言代码，例如 en、zh_CN 或 zh_TW。</translation>
    </message>
    <message>
        <source>This build of Guesswork cannot show programs.</source>
        <translation>这个版本的 Guesswork 不能显示程序。</translation>
    </message>
    <message>
        <source>Every choice needs a text.</source>
        <translation>每个选项都要有文字。</translation>
    </message>
    <message>
        <source>Give every choice a value, or none.</source>
        <translation>要么每个选项都有 value，要么都没有。</translation>
    </message>
    <message>
        <source>It must list two to six choices.</source>
        <translation>必须列出二到六个选项。</translation>
    </message>
    <message>
        <source>Mark a choice with &quot;right&quot;: true, or name the “figure” that decides.</source>
        <translation>请用 &quot;right&quot;: true 标出正确选项，或用“figure”指明按哪个数来判断。</translation>
    </message>
    <message>
        <source>It must be 0 or more.</source>
        <translation>不能小于 0。</translation>
    </message>
    <message>
        <source>A game needs &quot;guesser&quot;: &quot;student&quot;, and a hidden secret or the adversary.</source>
        <translation>整局题需要 &quot;guesser&quot;: &quot;student&quot;，并且由电脑或对手来回答。</translation>
    </message>
    <message>
        <source>A guess or a game is asked on the Play page, about the scene&apos;s own setup.</source>
        <translation>问下一步或整局的题，只能放在“对局”页，并使用场景自己的设置。</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>链接已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The browser keeps the clipboard closed. Copy the link from its address bar.</source>
        <translation>浏览器不允许使用剪贴板。请从地址栏复制链接。</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Copy link to this game alone</source>
        <translation>只复制这一局的链接</translation>
    </message>
    <message>
        <source>Too low: for some secret that is not enough.</source>
        <translation>少了：遇到最难猜的情况，这样还不够。</translation>
    </message>
    <message>
        <source>Too high: even the hardest secret does not need that much.</source>
        <translation>多了：最难猜的情况也用不了这么多。</translation>
    </message>
    <message>
        <source>Too low: the hard secrets pull the average up.</source>
        <translation>小了：难猜的情况会把平均值拉高。</translation>
    </message>
    <message>
        <source>Too high: the easy secrets pull the average down.</source>
        <translation>大了：好猜的情况会把平均值拉低。</translation>
    </message>
    <message>
        <source>Too low: the game is not over by then.</source>
        <translation>少了：到那时游戏还没结束。</translation>
    </message>
    <message>
        <source>Too high: the game is over before that.</source>
        <translation>多了：在那之前游戏就结束了。</translation>
    </message>
    <message>
        <source>Too low: you have ruled out some that are still possible.</source>
        <translation>少了：有些还有可能的，被你排除了。</translation>
    </message>
    <message>
        <source>Too high: you have counted some that are ruled out.</source>
        <translation>多了：有些已经排除的，被你算进去了。</translation>
    </message>
    <message>
        <source>Too low: the secret is more uncertain than that.</source>
        <translation>小了：不确定性比这更大。</translation>
    </message>
    <message>
        <source>Too high: the secret is less uncertain than that.</source>
        <translation>大了：不确定性没有这么大。</translation>
    </message>
    <message>
        <source>Too low: on average its answer tells more than that.</source>
        <translation>小了：平均来说，它的回答带来的信息比这多。</translation>
    </message>
    <message>
        <source>Too high: on average its answer tells less than that.</source>
        <translation>大了：平均来说，它的回答带不来这么多信息。</translation>
    </message>
    <message>
        <source>Too low: the answers point to a higher one.</source>
        <translation>小了：从这些回答看，它应该更大。</translation>
    </message>
    <message>
        <source>Too high: the answers point to a lower one.</source>
        <translation>大了：从这些回答看，它应该更小。</translation>
    </message>
    <message>
        <source>Too early: look at the later answers.</source>
        <translation>早了：再看看后面的回答。</translation>
    </message>
    <message>
        <source>Too late: look at the earlier answers.</source>
        <translation>晚了：再看看前面的回答。</translation>
    </message>
    <message>
        <source>None of the question&apos;s choices is right. Add one with the right value.</source>
        <translation>这道题没有一个选项是对的。请加上数值正确的选项。</translation>
    </message>
    <message>
        <source>That is the average. The question asks about the hardest secret.</source>
        <translation>这是平均值。题目问的是最坏情况。</translation>
    </message>
    <message>
        <source>That is for the hardest secret. The question asks for the average.</source>
        <translation>这是最坏情况。题目问的是平均值。</translation>
    </message>
    <message>
        <source>That is too rough. Give more digits.</source>
        <translation>太粗略了，请多写几位数字。</translation>
    </message>
    <message>
        <source>That one comes to %1, and another does better.</source>
        <translation>这一项算出来是 %1，还有更好的。</translation>
    </message>
    <message>
        <source>The computer takes %1, but %2 is just as good.</source>
        <translation>电脑选的是 %1，不过 %2 也一样好。</translation>
    </message>
    <message>
        <source>The answer to %1 is known already, so it teaches nothing.</source>
        <translation>%1 的回答已经知道了，问了也白问。</translation>
    </message>
    <message>
        <source>%1 could leave %2 of the %3. Another guess is sure to leave fewer.</source>
        <translation>选 %1，%3 个里可能还剩 %2 个。换一个，能保证剩得更少。</translation>
    </message>
    <message>
        <source>%1 may be tried, but it is not what “%2” does here.</source>
        <translation>%1 可以试，但“%2”在这一步不选它。</translation>
    </message>
    <message>
        <source>Your weakest guess was %1: it could leave %2 of the %3.</source>
        <translation>最吃亏的一步是 %1：%3 个里可能还剩 %2 个。</translation>
    </message>
    <message>
        <source>The question cannot be checked: its figure is not known exactly for this game. Ask for another figure, or use a smaller game.</source>
        <translation>这道题无法批改：在这个游戏里算不出它的精确值。请改问别的数，或把游戏改小。</translation>
    </message>
    <message>
        <source>The question cannot be checked: the scene&apos;s game has no end yet. Give it a secret, or all its answers.</source>
        <translation>这道题无法批改：这个场景的游戏还没有结局。请指定谜底，或给出全部回答。</translation>
    </message>
    <message>
        <source>The question cannot be checked: this secret is not a number. Ask for it as a choice.</source>
        <translation>这道题无法批改：这个谜底不是数。请改成选择题。</translation>
    </message>
    <message>
        <source>The question cannot be checked: the game is over as the scene opens. Open it at an earlier step.</source>
        <translation>这道题无法批改：场景一打开，游戏就已经结束。请从较早的一步开始。</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>%1? %2</source>
        <extracomment>An answer that was typed, and what is said to it.</extracomment>
        <translation>%1？%2</translation>
    </message>
    <message>
        <source>Press again for the next lesson.</source>
        <translation>再按一次，进入下一课。</translation>
    </message>
    <message>
        <source>It is the class&apos;s turn.</source>
        <translation>轮到大家了。</translation>
    </message>
    <message>
        <source>Press again to go on without it.</source>
        <translation>再按一次可以跳过。</translation>
    </message>
    <message>
        <source>Decide on your answer first.</source>
        <translation>先想好你的答案。</translation>
    </message>
    <message>
        <source>Press again to see what happens.</source>
        <translation>再按一次，看看结果。</translation>
    </message>
    <message>
        <source>School</source>
        <translation>中小学</translation>
    </message>
    <message>
        <source>First programming course</source>
        <translation>编程入门</translation>
    </message>
    <message>
        <source>University</source>
        <translation>大学</translation>
    </message>
    <message>
        <source>%1 answers, so average ≥ %2 / log₂%1 = %3</source>
        <translation>每次有 %1 种回答，所以平均次数 ≥ %2 / log₂%1 = %3</translation>
    </message>
    <message>
        <source>the odds hold %1 bits</source>
        <translation>分布的熵为 %1 比特</translation>
    </message>
    <message>
        <source>%1 wins, with a score of %2.</source>
        <translation>“%1”获胜，只用了 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 tie, with a score of %3.</source>
        <translation>%1和%2打平，都用了 %3。</translation>
    </message>
    <message>
        <source>Against the adversary, every game goes this way.</source>
        <translation>遇上刁难人的对手，每一局都是这样。</translation>
    </message>
    <message>
        <source>One game proves little, so repeat it.</source>
        <translation>一局说明不了什么，多玩几局看看。</translation>
    </message>
    <message>
        <source>Each strategy meets the adversary.</source>
        <translation>每种策略各自迎战专门刁难人的对手。</translation>
    </message>
    <message>
        <source>All strategies look for the same secret.</source>
        <translation>所有策略都猜同一个谜底。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Press Space to begin.</source>
        <translation>按空格键开始。</translation>
    </message>
    <message>
        <source>%1 named %2, but the secret was %3. Repeat it, to see how rare that is.</source>
        <translation>“%1”认定是 %2，谜底却是 %3。多玩几局，看看这种错有多罕见。</translation>
    </message>
    <message>
        <source>%1 is done</source>
        <translation>%1：已完成</translation>
    </message>
    <message>
        <source>%1 tries %2</source>
        <translation>%1：猜 %2</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>比特</translation>
    </message>
    <message>
        <source>One bit is what halving the possibilities teaches.</source>
        <translation>把可能性减半，得到的信息就是 1 比特。</translation>
    </message>
    <message>
        <source>entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Entropy is how many bits are still to be learnt.</source>
        <translation>还需要多少比特才能确定谜底，叫作“熵”。</translation>
    </message>
    <message>
        <source>information</source>
        <translation>信息量</translation>
    </message>
    <message>
        <source>A guess&apos;s information is how many bits its answer brings on average.</source>
        <translation>一次猜测平均能得到多少比特，叫作“信息量”。</translation>
    </message>
    <message>
        <source>The less likely an answer, the greater its surprise.</source>
        <translation>回答越不可能出现，“意外度”就越大。</translation>
    </message>
    <message>
        <source>candidates</source>
        <translation>候选答案</translation>
    </message>
    <message>
        <source>The candidates are all that the secret could still be.</source>
        <translation>还有可能是谜底的，都叫“候选答案”。</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>最坏</translation>
    </message>
    <message>
        <source>The worst case is what happens with the hardest secret.</source>
        <translation>“最坏情况”就是碰上最难猜的谜底。</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>A lower bound is a score that no strategy can beat.</source>
        <translation>任何策略都不可能比“下界”更少。</translation>
    </message>
    <message>
        <source>log₂n is how often n can be halved until 1 is left.</source>
        <translation>n 减半几次才剩 1，这个次数就是 log₂n。</translation>
    </message>
    <message>
        <source>The program was not run on that game. Choose another rival in its place first.</source>
        <translation>这个程序没有玩过那个游戏。请先把它换成别的策略。</translation>
    </message>
    <message>
        <source>possible secrets</source>
        <translation>谜底有多少种可能</translation>
    </message>
    <message>
        <source>items in the list</source>
        <translation>列表的长度</translation>
    </message>
    <message>
        <source>%1, log scale</source>
        <translation>%1（对数坐标）</translation>
    </message>
    <message>
        <source>%1, average</source>
        <translation>%1 平均</translation>
    </message>
    <message>
        <source>%1, worst</source>
        <translation>%1 最坏</translation>
    </message>
    <message>
        <source>least average</source>
        <translation>平均次数的下界</translation>
    </message>
    <message>
        <source>Log scale: 10 to 100 is as wide as 100 to 1,000.</source>
        <translation>对数坐标：从 10 到 100，和从 100 到 1000 一样宽。</translation>
    </message>
    <message>
        <source>That bends a straight line, such as %1, upwards.</source>
        <translation>%1 本来是直线，在这里才向上弯。</translation>
    </message>
    <message>
        <source>There is no curve for %1.</source>
        <translation>%1 没有曲线可画。</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选答案</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>决策树</translation>
    </message>
    <message>
        <source>What each guess would teach</source>
        <translation>每种猜法的信息量</translation>
    </message>
    <message>
        <source>Repeated games</source>
        <translation>多局统计</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>As the game grows</source>
        <translation>增长曲线</translation>
    </message>
    <message>
        <source>the AI’s</source>
        <translation>电脑猜的</translation>
    </message>
    <message>
        <source>off the strategy</source>
        <translation>不是策略选的</translation>
    </message>
    <message>
        <source>the best</source>
        <translation>最好</translation>
    </message>
    <message>
        <source>good</source>
        <translation>不错</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>较差</translation>
    </message>
    <message>
        <source>wasted</source>
        <translation>白猜了</translation>
    </message>
    <message>
        <source>Every guess was as good as it could be.</source>
        <translation>每一次都是最好的猜法。</translation>
    </message>
    <message>
        <source>You chose your guesses well.</source>
        <translation>你猜得很有章法。</translation>
    </message>
    <message>
        <source>Your score: %1. With this secret, “%2” scores %3, by %4.</source>
        <translation>你用了 %1。同一个谜底，“%2”要用 %3：%4。</translation>
    </message>
    <message>
        <source>magnified ×%1</source>
        <translation>放大 %1 倍</translation>
    </message>
    <message>
        <source>never the secret</source>
        <translation>不会是谜底</translation>
    </message>
    <message>
        <source>weight 0, so not in “worst”</source>
        <translation>权重为 0，不计入最坏情况</translation>
    </message>
    <message>
        <source>%1 (to match: %2)</source>
        <translation>%1（目标：%2）</translation>
    </message>
    <message>
        <source>%1 (“%2”: %3)</source>
        <translation>%1（“%2”：%3）</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation>最多 %1</translation>
    </message>
    <message>
        <source>one of many possible trees</source>
        <translation>许多可能的树之一</translation>
    </message>
    <message>
        <source>the one tree that seed %1 draws</source>
        <translation>随机种子 %1 生成的树</translation>
    </message>
    <message>
        <source>counts from a sample</source>
        <translation>个数为抽样估计</translation>
    </message>
    <message>
        <source>the column with the picks or weights, by name or from 1</source>
        <translation>学生选的数或权重在哪一列：列名，或从 1 起的序号</translation>
    </message>
    <message>
        <source>the workbook&apos;s sheet, by name or counted from 1</source>
        <translation>读哪张工作表：名称，或从 1 起的序号</translation>
    </message>
    <message>
        <source>go on without the file&apos;s rows that cannot be used</source>
        <translation>跳过文件中无法使用的行</translation>
    </message>
    <message>
        <source>of the file: gbk, big5, windows-1252… (default: Unicode)</source>
        <translation>文件的编码：gbk、big5、windows-1252…（默认：Unicode）</translation>
    </message>
    <message>
        <source>Several columns are called “%1”. Give the number of one, counted from 1.</source>
        <translation>有好几列都叫“%1”。请改用序号指定，从 1 数起。</translation>
    </message>
    <message>
        <source>The table has no column “%1”. Choose one of: %2.</source>
        <translation>表格中没有“%1”这一列。可选的有：%2。</translation>
    </message>
    <message>
        <source>Name its encoding, as in --encoding gbk, big5 or windows-1252.</source>
        <translation>请指定文件的编码，例如 --encoding gbk、big5 或 windows-1252。</translation>
    </message>
    <message>
        <source>These rows cannot be used:</source>
        <translation>这些行无法使用：</translation>
    </message>
    <message>
        <source>No row is left. Correct them, or check the range and the column.</source>
        <translation>没有可用的行。请改正，或检查范围和所选的列。</translation>
    </message>
    <message>
        <source>Correct them, or add --skip-bad-rows to go on without them.</source>
        <translation>请改正，或加上 --skip-bad-rows 跳过它们。</translation>
    </message>
    <message>
        <source>No row holds a number to count. Check the column.</source>
        <translation>没有一行含有可统计的数。请检查所选的列。</translation>
    </message>
    <message>
        <source>These rows are skipped:</source>
        <translation>已跳过这些行：</translation>
    </message>
    <message>
        <source>The table names the items. Leave this option out.</source>
        <translation>表格已列出各项。请去掉这个选项。</translation>
    </message>
    <message>
        <source>This option goes with --prior picks:FILE or table:FILE. Add one, or leave it out.</source>
        <translation>这个选项要与 --prior picks:FILE 或 table:FILE 一起使用。请加上其中之一，或去掉它。</translation>
    </message>
    <message>
        <source>As weights: %1</source>
        <translation>作为权重：%1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Numbers with a weight: %1.</source>
        <translation>有权重的数：%1 个。</translation>
    </message>
    <message>
        <source>Picks read: %1. Different numbers: %2.</source>
        <translation>已读取 %1 个数，其中不同的有 %2 个。</translation>
    </message>
    <message>
        <source>Items with a weight: %1.</source>
        <translation>有权重的选项：%1 个。</translation>
    </message>
    <message>
        <source>Picks read: %1. Different answers: %2.</source>
        <translation>已读取 %1 个回答，其中不同的有 %2 种。</translation>
    </message>
    <message>
        <source>Rows to mend or skip: %1.</source>
        <translation>有 %1 行需要改正或跳过。</translation>
    </message>
    <message>
        <source>The game will show these words to the class.</source>
        <translation>游戏会把这些文字显示给全班看。</translation>
    </message>
    <message>
        <source>If a column holds weights, choose it as such above.</source>
        <translation>如果某一列是权重，请在上面选它作为权重。</translation>
    </message>
    <message>
        <source>Numbers that nobody picked are still found.</source>
        <translation>没人选的数也照样能猜中。</translation>
    </message>
    <message>
        <source>Rows left out: %1.</source>
        <translation>未计入 %1 行。</translation>
    </message>
    <message>
        <source>Other sheets may hold picks too.</source>
        <translation>其他工作表里可能也有学生选的数。</translation>
    </message>
    <message>
        <source>Choose the encoding above.</source>
        <translation>请在上面选择编码。</translation>
    </message>
    <message>
        <source>Several columns could hold the picks. Choose one above.</source>
        <translation>有好几列都可能是学生选的数。请在上面选择一列。</translation>
    </message>
    <message>
        <source>Row %1 (“%2”): %3</source>
        <translation>第 %1 行（“%2”）：%3</translation>
    </message>
    <message>
        <source>More such rows: %1</source>
        <translation>这样的行还有 %1 行</translation>
    </message>
    <message>
        <source>Left out as a heading</source>
        <translation>是标题，不计入</translation>
    </message>
    <message>
        <source>Left out as a name or a time</source>
        <translation>是姓名或时间，不计入</translation>
    </message>
    <message>
        <source>Left out, since the workbook hides it</source>
        <translation>在工作簿里是隐藏的，不计入</translation>
    </message>
    <message>
        <source>Left out as a total or other summary</source>
        <translation>是合计或其他统计，不计入</translation>
    </message>
    <message>
        <source>Left out, with no answer</source>
        <translation>没有作答，不计入</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>不是数字</translation>
    </message>
    <message>
        <source>Not written as the other picks are</source>
        <translation>写法和其他人选的数不同</translation>
    </message>
    <message>
        <source>Not a whole number</source>
        <translation>不是整数</translation>
    </message>
    <message>
        <source>Outside the range %1</source>
        <translation>不在范围 %1 内</translation>
    </message>
    <message>
        <source>The mark could stand for decimals or thousands</source>
        <translation>分不清是小数点还是千位分隔符</translation>
    </message>
    <message>
        <source>Not a weight of 0 or more</source>
        <translation>权重必须是不小于 0 的数</translation>
    </message>
    <message>
        <source>Mixes percentages with plain numbers</source>
        <translation>百分数与普通的数混用</translation>
    </message>
    <message>
        <source>An earlier row gives its weight</source>
        <translation>前面已有一行给出它的权重</translation>
    </message>
    <message>
        <source>A weight with no name</source>
        <translation>有权重，却没有名称</translation>
    </message>
    <message>
        <source>Not one of the items</source>
        <translation>没有这一项</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>已计入</translation>
    </message>
    <message>
        <source>Some text in the file does not decode.</source>
        <translation>文件里有乱码。</translation>
    </message>
    <message>
        <source>Row %1 does not decode, and may be a total and not a pick.</source>
        <translation>第 %1 行是乱码，它可能是合计，而不是学生选的数。</translation>
    </message>
    <message>
        <source>Row %1 does not decode, so its item cannot be named.</source>
        <translation>第 %1 行是乱码，无法得知选项的名称。</translation>
    </message>
    <message>
        <source>The sheet “%1” is read.</source>
        <translation>读取的是工作表“%1”。</translation>
    </message>
    <message>
        <source>Other sheets may hold picks too: %1. Choose one with --sheet.</source>
        <translation>这些工作表里可能也有学生选的数：%1。可以用 --sheet 选择。</translation>
    </message>
    <message>
        <source>The items are read from “%1”, and their weights from “%2”.</source>
        <translation>选项取自“%1”，权重取自“%2”。</translation>
    </message>
    <message>
        <source>There is no number to read. Write the numbers in digits.</source>
        <translation>没有可读的数。请用阿拉伯数字书写。</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”. Choose one of: %2.</source>
        <translation>工作簿里没有工作表“%1”。请从中选择：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a workbook, so it has no sheet to choose.</source>
        <translation>“%1”不是工作簿，没有工作表可选。</translation>
    </message>
    <message>
        <source>Row %1 has a quotation mark that is not closed or is out of place. Remove it.</source>
        <translation>第 %1 行有一个引号没有配对或位置不对。请删除它。</translation>
    </message>
    <message>
        <source>The table has more than %1 rows or %2 cells. Keep only the ones that are needed.</source>
        <translation>表格超过 %1 行或 %2 个单元格。请只保留需要的部分。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>The table has no column %1. Choose another.</source>
        <translation>表格没有第 %1 列。请另选一列。</translation>
    </message>
    <message>
        <source>Several columns hold words: %1. Choose the one with the picks.</source>
        <translation>有好几列都是文字：%1。请指出哪一列是学生的回答。</translation>
    </message>
    <message>
        <source>Several columns hold numbers: %1. Choose the one with the picks.</source>
        <translation>有好几列都是数字：%1。请指出哪一列是学生选的数。</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Use one such as: %2.</source>
        <translation>“%1”不是已知的编码。可用的有：%2。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as text or as an .xlsx workbook. In your spreadsheet, save it as .xlsx or CSV, with no password.</source>
        <translation>“%1”无法作为文本或 .xlsx 工作簿读取。请在电子表格中把它另存为 .xlsx 或 CSV，不要设密码。</translation>
    </message>
    <message>
        <source>“%1” unpacks to more than %2 MB. Copy the picks into a new file.</source>
        <translation>“%1”解压后超过 %2 MB。请把学生选的数复制到新文件中。</translation>
    </message>
    <message>
        <source>The line is too long. Put each pick on a line of its own.</source>
        <translation>这一行太长。请每行只写一个数。</translation>
    </message>
    <message>
        <source>Several columns hold weights: %1. Choose one.</source>
        <translation>有好几列都是权重：%1。请选择一列。</translation>
    </message>
    <message>
        <source>A table of odds needs two columns: each number, then its weight.</source>
        <translation>概率表需要两列：先是数，再是它的权重。</translation>
    </message>
    <message>
        <source>To run them all the same, add --unconfined.</source>
        <translation>若仍要运行，请加上 --unconfined。</translation>
    </message>
    <message>
        <source>This option is for a program. Add --program FILE.</source>
        <translation>这个选项用于程序。请加上 --program FILE。</translation>
    </message>
    <message>
        <source>Name the program to show, with --program FILE.</source>
        <translation>请用 --program FILE 指定要显示的程序。</translation>
    </message>
    <message>
        <source>This option does not go with a program. Leave it out.</source>
        <translation>这个选项不能用于程序。请去掉。</translation>
    </message>
    <message>
        <source>Name the programs or their folder, as in “guesswork check class”.</source>
        <translation>请给出程序或其所在的文件夹，如“guesswork check class”。</translation>
    </message>
    <message>
        <source>Interrupted, with %1 of %2 students marked. Run it again for all.</source>
        <translation>已中断，%2 名学生中已批改 %1 名。要批改全部，请重新运行。</translation>
    </message>
    <message>
        <source>Run and mark students&apos; programs.</source>
        <translation>运行并批改学生的程序。</translation>
    </message>
    <message>
        <source>guesswork check PATH... [OPTIONS]</source>
        <translation>guesswork check 路径... [选项]</translation>
    </message>
    <message>
        <source>run this program as check does, and show it</source>
        <translation>像 check 那样运行这个程序，并画出来</translation>
    </message>
    <message>
        <source>list: how to call the function, as in &apos;find(target, items)&apos;</source>
        <translation>list：函数的调用方式，如 &apos;find(target, items)&apos;</translation>
    </message>
    <message>
        <source>list: returned or printed text that means present</source>
        <translation>list：表示“找到”的返回或输出文字</translation>
    </message>
    <message>
        <source>the text around a guess, as in &apos;Is it {}&apos;</source>
        <translation>猜测前后的文字，如 &apos;是{}吗&apos;</translation>
    </message>
    <message>
        <source>its answers for a lower secret, a right guess, a higher secret</source>
        <translation>它接受的回答，依次表示谜底更小、猜对、谜底更大</translation>
    </message>
    <message>
        <source>typed first; may be repeated, and hold {min}, {max}, {secret}</source>
        <translation>先输入的一行；可重复，可含 {min}、{max}、{secret}</translation>
    </message>
    <message>
        <source>starts a program in any other language, as in &apos;sh {}&apos;</source>
        <translation>启动其他任何语言的程序，例如 &apos;sh {}&apos;</translation>
    </message>
    <message>
        <source>runs once, first, as in &apos;g++ {} -o main&apos;</source>
        <translation>事先运行一次，如 &apos;g++ {} -o main&apos;</translation>
    </message>
    <message>
        <source>run programs even where nothing can confine them</source>
        <translation>即使无法隔离也运行程序</translation>
    </message>
    <message>
        <source>If it was written for another range, set --min and --max.</source>
        <translation>如果它是为别的范围写的，请设置 --min 和 --max。</translation>
    </message>
    <message>
        <source>Say with --found what text means present.</source>
        <translation>请用 --found 说明哪些文字表示存在。</translation>
    </message>
    <message>
        <source>Pick the index out with --call, as in “find(items, target)[0]”.</source>
        <translation>请用 --call 取出下标，例如“find(items, target)[0]”。</translation>
    </message>
    <message>
        <source>Say how to call it with --call, as in “find(items, target)”.</source>
        <translation>请用 --call 说明如何调用，例如“find(items, target)”。</translation>
    </message>
    <message>
        <source>Check --game and --call.</source>
        <translation>请检查 --game 和 --call。</translation>
    </message>
    <message>
        <source>Give its answers with --words, answer opening questions with --input, or mark its guess with --guess.</source>
        <translation>请用 --words 给出它接受的回答，用 --input 回答开头的问题，或用 --guess 标出它的猜测。</translation>
    </message>
    <message>
        <source>Give it the secret with --input {secret}, and mark its guesses with --guess.</source>
        <translation>请用 --input {secret} 把谜底告诉它，并用 --guess 标出它的猜测。</translation>
    </message>
    <message>
        <source>Choose a part with --min and --max.</source>
        <translation>请用 --min 和 --max 选出一部分。</translation>
    </message>
    <message>
        <source>A program could not be started (%1). Close others and try again.</source>
        <translation>无法启动程序（%1）。请关闭其他程序后重试。</translation>
    </message>
    <message>
        <source>Unconfined, a program can read and change your files and use the network. Run only code that you trust.</source>
        <translation>不受隔离的程序可以读取、修改你的文件，也可以联网。请只运行你信任的代码。</translation>
    </message>
    <message>
        <source>it is not installed</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>it fails without a message</source>
        <translation>它失败了，但没有给出消息</translation>
    </message>
    <message>
        <source>Programs cannot be confined here, neither by bubblewrap (%1) nor by the kernel&apos;s Landlock (%2). Install or allow the package bubblewrap, or use Linux 5.13 or later with Landlock turned on.</source>
        <translation>这里无法隔离程序：bubblewrap 不行（%1），内核的 Landlock 也不行（%2）。请安装或允许软件包 bubblewrap，或使用开启了 Landlock 的 Linux 5.13 或更高版本。</translation>
    </message>
    <message>
        <source>Guesswork cannot confine programs on Windows. It can on Linux.</source>
        <translation>Guesswork 在 Windows 上无法隔离程序。在 Linux 上可以。</translation>
    </message>
    <message>
        <source>A program&apos;s folder cannot be made in “%1” (%2). Check that the disk has room.</source>
        <translation>无法在“%1”中为程序建立文件夹（%2）。请检查磁盘是否还有空间。</translation>
    </message>
    <message numerus="yes">
        <source>%n are correct</source>
        <translation>
            <numerusform>%n 个正确</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are slow</source>
        <translation>
            <numerusform>%n 个太慢</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are wrong</source>
        <translation>
            <numerusform>%n 个结果错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n never end</source>
        <translation>
            <numerusform>%n 个停不下来</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crash</source>
        <translation>
            <numerusform>%n 个运行出错</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cannot be read</source>
        <translation>
            <numerusform>%n 个无法运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are unclear</source>
        <translation>
            <numerusform>%n 个无法判定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try one by one</source>
        <translation>
            <numerusform>%n 个逐个尝试</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess at random</source>
        <translation>
            <numerusform>%n 个随机乱猜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keep the wrong half</source>
        <translation>
            <numerusform>%n 个留错了一半</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stop after one look</source>
        <translation>
            <numerusform>%n 个只看一次就停</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stop one look early</source>
        <translation>
            <numerusform>%n 个少看了一次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss some items</source>
        <translation>
            <numerusform>%n 个漏掉了元素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misreport a find</source>
        <translation>
            <numerusform>%n 个找到却报错了</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fail if it is absent</source>
        <translation>
            <numerusform>%n 个找不到时出错</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fail on uneven lists</source>
        <translation>
            <numerusform>%n 个间隔不均时出错</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fail only at an end</source>
        <translation>
            <numerusform>%n 个只在端点出错</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n give up too soon</source>
        <translation>
            <numerusform>%n 个过早放弃</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n never move %1</source>
        <translation>
            <numerusform>%n 个的 %1 不动</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recurse for ever</source>
        <translation>
            <numerusform>%n 个无限递归</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n read outside the list</source>
        <translation>
            <numerusform>%n 个下标越界</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n raise %1</source>
        <translation>
            <numerusform>%n 个抛出 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It never looks at what is left.</source>
        <translation>剩下的部分，它始终没有看。</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comment</source>
        <translation>老师的评语</translation>
    </message>
    <message>
        <source>Cases passed: %1 of %2.</source>
        <translation>通过的用例：%1 / %2。</translation>
    </message>
    <message>
        <source>The smallest case that fails</source>
        <translation>出错的最小用例</translation>
    </message>
    <message>
        <source>The dialogue that was tried</source>
        <translation>尝试过的对话</translation>
    </message>
    <message>
        <source>Lines %1 to %2 of %3.</source>
        <translation>第 %1 至 %2 行，共 %3 行。</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Your teacher set this verdict. The automatic one was “%1”.</source>
        <translation>这是老师给出的判定。自动判定为“%1”。</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>跳过的文件</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>通过的用例</translation>
    </message>
    <message>
        <source>Cases tried</source>
        <translation>测试的用例</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最坏</translation>
    </message>
    <message>
        <source>Line at fault</source>
        <translation>出错的行</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>Changed from</source>
        <translation>原判定</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>No program was handed in.</source>
        <translation>没有交程序。</translation>
    </message>
    <message>
        <source>No program</source>
        <translation>没有程序</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 files or %3 MB. Choose a smaller folder.</source>
        <translation>“%1”超过 %2 个文件或 %3 MB。请选择小一些的文件夹。</translation>
    </message>
    <message>
        <source>“%1” cannot be opened as a zip archive. Download it again.</source>
        <translation>“%1”无法作为 zip 压缩包打开。请重新下载。</translation>
    </message>
    <message>
        <source>It is not a program.</source>
        <translation>它不是程序。</translation>
    </message>
    <message>
        <source>Its language needs a command that runs it.</source>
        <translation>它的语言需要指定运行命令。</translation>
    </message>
    <message>
        <source>It only serves another of the student’s files.</source>
        <translation>它只是辅助该学生的另一个文件。</translation>
    </message>
    <message>
        <source>It is a link to another file.</source>
        <translation>它是指向另一个文件的链接。</translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation>它太大了。</translation>
    </message>
    <message>
        <source>It lies inside too many archives or folders.</source>
        <translation>它外面的压缩包或文件夹层数太多。</translation>
    </message>
    <message>
        <source>It cannot be opened: it is damaged or locked.</source>
        <translation>无法打开：它已损坏或已加密。</translation>
    </message>
    <message>
        <source>Its name leads out of its archive.</source>
        <translation>它的名称指向压缩包之外。</translation>
    </message>
    <message>
        <source>There are more than %1 programs. Choose a smaller folder.</source>
        <translation>程序超过 %1 个。请选择小一些的文件夹。</translation>
    </message>
    <message>
        <source>“%1” holds no programs. Choose the folder or the zip archive that the class handed in.</source>
        <translation>“%1”中没有程序。请选择全班交来的文件夹或 zip 压缩包。</translation>
    </message>
    <message>
        <source>This option is for a function that searches a list. Leave it out, or set --game to list.</source>
        <translation>此选项用于查找列表的函数。请去掉它，或把 --game 设为 list。</translation>
    </message>
    <message>
        <source>Add --command to say how to start what is built, such as ./main.</source>
        <translation>请加上 --command，说明如何启动编译结果，如 ./main。</translation>
    </message>
    <message>
        <source>This is not a regular expression. Put \ before a sign such as ( or *.</source>
        <translation>这不是正则表达式。请在 ( 或 * 之类的符号前加上 \。</translation>
    </message>
    <message>
        <source>Put {} once where the guess stands, as in “Is it {}”.</source>
        <translation>请在猜测所在的位置写一个 {}，如“是{}吗”。</translation>
    </message>
    <message>
        <source>Give three different words: for a lower secret, a right guess and a higher secret, as in h,c,l.</source>
        <translation>请给出三个不同的词，依次表示谜底更小、猜中、谜底更大，如 h,c,l。</translation>
    </message>
    <message>
        <source>A program is started once for each secret, and this game has %1. Choose a game with up to %2.</source>
        <translation>每个谜底都要启动一次程序，而这个游戏有 %1 个谜底。请选择不超过 %2 个的游戏。</translation>
    </message>
    <message>
        <source>Its language is not one that Guesswork knows how to start.</source>
        <translation>Guesswork 不知道如何启动这种语言的程序。</translation>
    </message>
    <message>
        <source>It gives %1.</source>
        <translation>程序返回 %1。</translation>
    </message>
    <message>
        <source>It stops without finding the secret.</source>
        <translation>程序没猜中就结束了。</translation>
    </message>
    <message>
        <source>It guesses %1, which is no whole number of this game.</source>
        <translation>程序猜了 %1，这不是本游戏中的整数。</translation>
    </message>
    <message>
        <source>It guesses at random, whatever it is told.</source>
        <translation>无论得到什么回答，它都随机猜测。</translation>
    </message>
    <message>
        <source>It never ends.</source>
        <translation>程序陷入死循环。</translation>
    </message>
    <message>
        <source>It keeps guessing and never finds the secret.</source>
        <translation>程序一直在猜，却始终猜不中。</translation>
    </message>
    <message>
        <source>It calls itself without end.</source>
        <translation>程序无限递归。</translation>
    </message>
    <message>
        <source>It runs past the time limit.</source>
        <translation>程序运行超时。</translation>
    </message>
    <message>
        <source>It prints without end.</source>
        <translation>程序不停地输出。</translation>
    </message>
    <message>
        <source>It raises %1.</source>
        <translation>程序抛出异常 %1。</translation>
    </message>
    <message>
        <source>It ends abnormally (%1).</source>
        <translation>程序异常结束（%1）。</translation>
    </message>
    <message>
        <source>It passes the memory limit.</source>
        <translation>程序占用的内存超出限制。</translation>
    </message>
    <message>
        <source>It starts too many processes.</source>
        <translation>程序启动的进程太多。</translation>
    </message>
    <message>
        <source>It has a syntax error: %1.</source>
        <translation>它有语法错误：%1。</translation>
    </message>
    <message>
        <source>The build fails: %1.</source>
        <translation>编译失败：%1。</translation>
    </message>
    <message>
        <source>No search and no guessing was found in it.</source>
        <translation>其中没有找到查找，也没有找到猜测。</translation>
    </message>
    <message>
        <source>There is nothing to call (%1).</source>
        <translation>没有可调用的内容（%1）。</translation>
    </message>
    <message>
        <source>Its code is longer than %1 bytes.</source>
        <translation>代码超过 %1 字节。</translation>
    </message>
    <message>
        <source>It gives its result in words that are not understood, such as %1.</source>
        <translation>它用文字给出结果，但无法理解，例如 %1。</translation>
    </message>
    <message>
        <source>Its result, such as %1, is neither an index nor “not found”.</source>
        <translation>它的结果（例如 %1）既不是下标，也不是“未找到”。</translation>
    </message>
    <message>
        <source>No way was found to hand its function %1 a list and a target.</source>
        <translation>没有找到把列表和目标交给它的函数 %1 的办法。</translation>
    </message>
    <message>
        <source>It seems to search other things than numbers (%1).</source>
        <translation>它查找的似乎不是数（%1）。</translation>
    </message>
    <message>
        <source>Its search asks for input that is not understood.</source>
        <translation>它的查找要求输入，但无法理解要输入什么。</translation>
    </message>
    <message>
        <source>Right every time, but its looks at the list could not be counted.</source>
        <translation>每次都正确，但无法统计它查看列表的次数。</translation>
    </message>
    <message>
        <source>It has several searches, whose verdicts differ: %1.</source>
        <translation>它有好几个查找函数，判定各不相同：%1。</translation>
    </message>
    <message>
        <source>It needs %1, which is not installed or cannot be used here.</source>
        <translation>它需要 %1，但未安装或在这里无法使用。</translation>
    </message>
    <message>
        <source>It waits for input with no guess to answer, after “%1”.</source>
        <translation>它在“%1”之后等待输入，却没有可回答的猜测。</translation>
    </message>
    <message>
        <source>No answers were found that its guesses follow.</source>
        <translation>没有找到能左右它的猜测的回答。</translation>
    </message>
    <message>
        <source>It finds every secret, but only if its words for higher and lower are swapped.</source>
        <translation>它能找到每个谜底，但必须把表示“更大”和“更小”的回答对调。</translation>
    </message>
    <message>
        <source>Its range, %1, has more than %2 secrets to try.</source>
        <translation>它的范围是 %1，要试的谜底超过 %2 个。</translation>
    </message>
    <message>
        <source>It answers its own guesses.</source>
        <translation>它自己回答自己的猜测。</translation>
    </message>
    <message>
        <source>It is right.</source>
        <translation>结果正确。</translation>
    </message>
    <message>
        <source>It was stopped at line %1.</source>
        <translation>运行到第 %1 行时被终止。</translation>
    </message>
    <message>
        <source>See line %1.</source>
        <translation>见第 %1 行。</translation>
    </message>
    <message>
        <source>Looking for %1 in %2.</source>
        <translation>在 %2 中查找 %1。</translation>
    </message>
    <message>
        <source>Right every time, with a mean of %1 and a worst of %2.</source>
        <translation>每次都正确，平均 %1，最多 %2。</translation>
    </message>
    <message>
        <source>It guesses at random.</source>
        <translation>程序是随机猜的。</translation>
    </message>
    <message>
        <source>A worst of %1 is possible.</source>
        <translation>好的策略最多只要 %1。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>太慢</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>死循环</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>运行出错</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Expected index %1, got %2.</source>
        <translation>应得到下标 %1，实际得到 %2。</translation>
    </message>
    <message>
        <source>Expected “not found” (−1, None or False), got %1.</source>
        <translation>应得到“未找到”（−1、None 或 False），实际得到 %1。</translation>
    </message>
    <message>
        <source>There, %1 does not move.</source>
        <translation>在那里，%1 没有移动。</translation>
    </message>
    <message>
        <source>It fails only at an end of the range %1.</source>
        <translation>它只在范围 %1 的端点出错。</translation>
    </message>
    <message>
        <source>It looks like Python 2, and is run as Python 3.</source>
        <translation>这像是 Python 2 的代码，而这里用 Python 3 运行。</translation>
    </message>
    <message>
        <source>“%1” does not work here (%2). Install a later version for the whole system.</source>
        <translation>“%1”在这里无法使用（%2）。请为整个系统安装较新的版本。</translation>
    </message>
    <message>
        <source>It needs the compiler %1. Install GCC: the package build-essential on Debian and Ubuntu, or MinGW-w64 on Windows.</source>
        <translation>它需要编译器 %1。请安装 GCC：Debian 和 Ubuntu 上是软件包 build-essential，Windows 上是 MinGW-w64。</translation>
    </message>
    <message>
        <source>“%1” cannot be started. Install it for the whole system, or check its spelling.</source>
        <translation>无法启动“%1”。请为整个系统安装它，或检查拼写。</translation>
    </message>
    <message>
        <source>there is no file “%1”</source>
        <translation>没有文件“%1”</translation>
    </message>
    <message>
        <source>It needs Java&apos;s compiler, javac. Install a JDK: the package default-jdk on Debian and Ubuntu, or one from adoptium.net.</source>
        <translation>它需要 Java 编译器 javac。请安装 JDK：Debian 和 Ubuntu 上是软件包 default-jdk，也可以从 adoptium.net 获取。</translation>
    </message>
    <message>
        <source>It needs Node.js. Install the package nodejs on Debian and Ubuntu, or get it from nodejs.org.</source>
        <translation>它需要 Node.js。请在 Debian 和 Ubuntu 上安装软件包 nodejs，或从 nodejs.org 获取。</translation>
    </message>
    <message>
        <source>Running programs needs Python 3.8 or later, and none is on the PATH. Install it from python.org or with your system&apos;s package manager, or name yours in the settings.</source>
        <translation>运行程序需要 Python 3.8 或更高版本，但 PATH 中没有。请从 python.org 或用系统的软件包管理器安装，或在设置中指定。</translation>
    </message>
    <message>
        <source>The settings name “%1” as Python, but it is not Python 3.8 or later. Name another, or leave that setting empty to use the PATH.</source>
        <translation>设置中指定的“%1”不是 Python 3.8 或更高版本。请另行指定，或将该项留空以使用 PATH。</translation>
    </message>
    <message>
        <source>This is not a call in Python. Write it like find(items, target).</source>
        <translation>这不是 Python 的函数调用。请写成 find(items, target) 这样。</translation>
    </message>
    <message>
        <source>Paste or type a program here.</source>
        <translation>请在这里粘贴或输入程序。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The program&apos;s code</source>
        <translation>程序的代码</translation>
    </message>
    <message>
        <source>What it looks at</source>
        <translation>它看了哪些</translation>
    </message>
    <message>
        <source>The tree that it makes</source>
        <translation>它形成的树</translation>
    </message>
    <message>
        <source>All its cases</source>
        <translation>它的全部用例</translation>
    </message>
    <message>
        <source>These results do not fit the program&apos;s task. Delete this key, and run the program again.</source>
        <translation>这些结果与程序的任务不符。请删除这个键，再重新运行程序。</translation>
    </message>
    <message>
        <source>A program can have at most %1 characters.</source>
        <translation>一个程序最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>Programs cannot play this game.</source>
        <translation>这个游戏不支持由程序来玩。</translation>
    </message>
    <message>
        <source>It must be a secret of the game or, for a list, a multiple of 5 up to 5 past the last item.</source>
        <translation>这里必须是游戏中可能的谜底；查找列表时则必须是 5 的倍数，且最多比最后一个元素大 5。</translation>
    </message>
    <message>
        <source>It guesses %1.</source>
        <translation>程序猜 %1。</translation>
    </message>
    <message>
        <source>It looks at %1, at index %2.</source>
        <translation>程序查看下标 %2 处的 %1。</translation>
    </message>
    <message>
        <source>The answer is “%1”.</source>
        <translation>回答是“%1”。</translation>
    </message>
    <message>
        <source>%1 is more than %2.</source>
        <translation>%1 比 %2 大。</translation>
    </message>
    <message>
        <source>%1 is less than %2.</source>
        <translation>%1 比 %2 小。</translation>
    </message>
    <message>
        <source>%1 equals %2.</source>
        <translation>%1 等于 %2。</translation>
    </message>
    <message>
        <source>Line %1 tests %2.</source>
        <translation>第 %1 行判断 %2。</translation>
    </message>
    <message>
        <source>Line %1 sets %2 to %3.</source>
        <translation>第 %1 行把 %2 设为 %3。</translation>
    </message>
    <message>
        <source>Line %1 leaves %2 at %3.</source>
        <translation>执行第 %1 行后，%2 仍是 %3。</translation>
    </message>
    <message>
        <source>Line %1 moves %2 from %3 to %4.</source>
        <translation>第 %1 行把 %2 从 %3 改为 %4。</translation>
    </message>
    <message>
        <source>Nothing has changed since the last round, so it will never end.</source>
        <translation>和上一轮相比什么都没变，陷入了死循环。</translation>
    </message>
    <message>
        <source>It has been at just this point before, so it will never end.</source>
        <translation>又回到了之前出现过的状态，陷入了死循环。</translation>
    </message>
    <message>
        <source>It finds %1, with a score of %2.</source>
        <translation>程序猜中了 %1，用了 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Right: it finds %1, at index %2, after %n look(s).</source>
        <translation>
            <numerusform>正确：查看 %n 次后，在下标 %2 处找到 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right: %1 is not in the list. That took %n look(s).</source>
        <translation>
            <numerusform>正确：%1 不在列表里。共查看了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no result for this case. Choose another.</source>
        <translation>这个测试用例没有结果。请另选一个。</translation>
    </message>
    <message>
        <source>On %1 items its mean is %2 and its worst %3.</source>
        <translation>列表有 %1 个元素时，平均查看 %2 次，最多 %3 次。</translation>
    </message>
    <message numerus="yes">
        <source>It is to look for %1 in a list of %n item(s).</source>
        <translation>
            <numerusform>要在 %n 个元素的列表中查找 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 runs.</source>
        <translation>执行第 %1 行。</translation>
    </message>
    <message>
        <source>Called as %1</source>
        <translation>调用方式：%1</translation>
    </message>
    <message>
        <source>Answered with %1</source>
        <translation>回答用词：%1</translation>
    </message>
    <message>
        <source>%1, slider</source>
        <translation>%1滑块</translation>
    </message>
    <message>
        <source>Secrets are</source>
        <translation>谜底的分布</translation>
    </message>
    <message>
        <source>Equally likely</source>
        <translation>等可能</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正态分布</translation>
    </message>
    <message>
        <source>Geometric</source>
        <translation>几何分布</translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation>Zipf 分布</translation>
    </message>
    <message>
        <source>Typed weights</source>
        <translation>输入权重</translation>
    </message>
    <message>
        <source>Drawn with the mouse</source>
        <translation>用鼠标画</translation>
    </message>
    <message>
        <source>The class&apos;s picks</source>
        <translation>全班选的数</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>公比</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>That view is not on show here. Leave out --view, or choose another.</source>
        <translation>这个画面里没有该视图。请去掉 --view，或者换一个视图。</translation>
    </message>
    <message>
        <source>The browser keeps the clipboard closed. Press Ctrl+V instead.</source>
        <translation>浏览器不允许使用剪贴板。请改按 Ctrl+V。</translation>
    </message>
    <message>
        <source>%1 was handed to the browser. Look for it among your downloads.</source>
        <translation>已把 %1 交给浏览器，请到下载列表里查看。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Download: %1</source>
        <translation>下载：%1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>The browser could not read “%1”. Choose one file, not a folder.</source>
        <translation>浏览器读不了“%1”。请选择一个文件，不要选文件夹。</translation>
    </message>
    <message>
        <source>The whole window</source>
        <translation>整个窗口</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Save a picture of</source>
        <translation>保存为图片</translation>
    </message>
    <message>
        <source>Copy a picture of</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>The histogram as CSV…</source>
        <translation>直方图存为 CSV…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>The tree as DOT…</source>
        <translation>决策树存为 DOT…</translation>
    </message>
    <message>
        <source>Graphviz drawing (*.dot)</source>
        <translation>Graphviz 图 (*.dot)</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>图片已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The browser keeps the clipboard closed. Save the picture instead.</source>
        <translation>浏览器不允许使用剪贴板。请改为保存图片。</translation>
    </message>
    <message>
        <source>Files that Guesswork opens (%1)</source>
        <translation>Guesswork 能打开的文件 (%1)</translation>
    </message>
    <message>
        <source>First open the lesson that the homework was made from.</source>
        <translation>请先打开生成这份作业的课程。</translation>
    </message>
    <message>
        <source>Mark a folder of programs…</source>
        <translation>批改文件夹中的程序…</translation>
    </message>
    <message>
        <source>Mark programs in files or a .zip…</source>
        <translation>批改程序文件或 .zip…</translation>
    </message>
    <message>
        <source>Paste a program…</source>
        <translation>粘贴一个程序…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 item(s) left</source>
        <translation>
            <numerusform>%2 个元素中还剩 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gap(s)</source>
        <translation>
            <numerusform>%1 个空隙</numerusform>
        </translation>
    </message>
    <message>
        <source>A lesson can take at most %1 MB. Split it, or use fewer pictures or weights.</source>
        <translation>一节课最大 %1 MB。请把它拆开，或少用一些图片或权重。</translation>
    </message>
    <message>
        <source>It must be the number 1, 2 or 3.</source>
        <translation>它必须是数字 1、2 或 3。</translation>
    </message>
    <message>
        <source>Give your own “answer” or a “figure”, not both.</source>
        <translation>自定的“answer”和“figure”只能给出一个。</translation>
    </message>
    <message>
        <source>It must lie within ±10¹⁵.</source>
        <translation>它必须在 ±10¹⁵ 以内。</translation>
    </message>
    <message>
        <source>It must be “number”, or list two to six choices.</source>
        <translation>它必须是“number”，或列出两到六个选项。</translation>
    </message>
    <message>
        <source>A scene has a “question” or a “vote”, not both.</source>
        <translation>一个场景只能有“question”或“vote”中的一个。</translation>
    </message>
    <message>
        <source>The picture is more than %1 pixels wide or high. Make it smaller.</source>
        <translation>图片的宽或高超过了 %1 像素。请把它缩小。</translation>
    </message>
    <message>
        <source>This is no PNG or JPEG picture, or it is damaged.</source>
        <translation>这不是 PNG 或 JPEG 图片，或者已经损坏。</translation>
    </message>
    <message>
        <source>A picture can take at most 1 MB. The editor makes a larger one fit.</source>
        <translation>一张图片最大 1 MB。用编辑器添加时，更大的图片会自动缩小。</translation>
    </message>
    <message>
        <source>Too low.</source>
        <translation>太小了。</translation>
    </message>
    <message>
        <source>Too high.</source>
        <translation>太大了。</translation>
    </message>
    <message>
        <source>Press again to see the computer play.</source>
        <translation>再按一次，看电脑怎么玩。</translation>
    </message>
    <message>
        <source>There are %1 choices. Type the hands for each, as in “A 12, B 7”.</source>
        <translation>共有 %1 个选项。请输入每个选项的举手人数，如“A 12, B 7”。</translation>
    </message>
    <message>
        <source>No line of that text answers this question. Copy the chat again.</source>
        <translation>这段文字里没有一行是这道题的回答。请重新复制聊天记录。</translation>
    </message>
    <message>
        <source>Answers counted: %1.</source>
        <translation>已计入 %1 个回答。</translation>
    </message>
    <message>
        <source>Lines left out: %1.</source>
        <translation>未计入的行：%1。</translation>
    </message>
    <message>
        <source>That text is too long. Copy only the answers to this question.</source>
        <translation>这段文字太长。请只复制这道题的回答。</translation>
    </message>
    <message>
        <source>This game has gone on too long. Wait for the next one.</source>
        <translation>这一局猜得太久了，请等下一局。</translation>
    </message>
    <message>
        <source>“%1” is not a score. Type whole numbers.</source>
        <translation>“%1”不是得分。请输入整数。</translation>
    </message>
    <message>
        <source>“%1” is not a choice. They go from A to %2.</source>
        <translation>“%1”不是选项。选项是 A 到 %2。</translation>
    </message>
    <message>
        <source>The class: %1. “%2”: %3.</source>
        <translation>全班：%1。“%2”：%3。</translation>
    </message>
    <message>
        <source>Go on to race the best tree for these picks.</source>
        <translation>继续，让这些数的最优树来比一比。</translation>
    </message>
    <message>
        <source>Go on to play %1.</source>
        <translation>继续就猜 %1。</translation>
    </message>
    <message>
        <source>Go back to vote again.</source>
        <translation>返回可再投一次。</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>人人来猜</translation>
    </message>
    <message>
        <source>Everyone picks a number</source>
        <translation>人人选一个数</translation>
    </message>
    <message>
        <source>The class against the AI</source>
        <translation>全班对战电脑</translation>
    </message>
    <message>
        <source>Predict the AI&apos;s guesses</source>
        <translation>预测电脑怎么猜</translation>
    </message>
    <message>
        <source>Pick a number from %1 to %2.</source>
        <translation>从 %1 到 %2 选一个数。</translation>
    </message>
    <message>
        <source>What will the AI try next?</source>
        <translation>电脑下一步会猜什么？</translation>
    </message>
    <message>
        <source>What should the class try next?</source>
        <translation>全班下一步该猜什么？</translation>
    </message>
    <message>
        <source>In the class: %1</source>
        <translation>已加入 %1 人</translation>
    </message>
    <message>
        <source>Type the show of hands, or paste the chat.</source>
        <translation>请输入举手人数，或粘贴聊天记录。</translation>
    </message>
    <message>
        <source>Type the scores, or paste the chat.</source>
        <translation>请输入得分，或粘贴聊天记录。</translation>
    </message>
    <message>
        <source>%1 of %2 have answered.</source>
        <translation>%2 人中已有 %1 人回答。</translation>
    </message>
    <message>
        <source>%1 of %2 have finished.</source>
        <translation>%2 人中已有 %1 人猜完。</translation>
    </message>
    <message>
        <source>Discuss it, and vote again.</source>
        <translation>讨论一下，再投一次。</translation>
    </message>
    <message>
        <source>Live class</source>
        <translation>课堂互动</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>让手机加入</translation>
    </message>
    <message>
        <source>A live class without phones</source>
        <translation>不用手机的课堂互动</translation>
    </message>
    <message>
        <source>Vote again</source>
        <translation>再投一次</translation>
    </message>
    <message>
        <source>Paste a chat</source>
        <translation>粘贴聊天记录</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the chat first.</source>
        <translation>没有可粘贴的文字。请先复制聊天记录。</translation>
    </message>
    <message>
        <source>Lock the class</source>
        <translation>锁定课堂</translation>
    </message>
    <message>
        <source>Devices…</source>
        <translation>设备…</translation>
    </message>
    <message>
        <source>Use my phone as the clicker…</source>
        <translation>用我的手机当翻页笔…</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>保存成绩…</translation>
    </message>
    <message>
        <source>End the class</source>
        <translation>结束课堂互动</translation>
    </message>
    <message>
        <source>start a live class, and print the address to join</source>
        <translation>开始课堂互动，并输出加入的网址</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save the marks soon. %1</source>
        <translation>无法保留恢复副本，请尽快保存成绩。%1</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Unsaved marks</source>
        <translation>未保存的成绩</translation>
    </message>
    <message>
        <source>The class&apos;s answers have not been saved. Save them as a table of marks?</source>
        <translation>全班的回答还没有保存。要保存为成绩表吗？</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Guesswork ended before the answers of the live class of %1 were saved. Save them now?</source>
        <translation>Guesswork 退出时，%1 的课堂互动的回答还没有保存。现在保存吗？</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>You are in.</source>
        <translation>你已加入。</translation>
    </message>
    <message>
        <source>Look at the big screen.</source>
        <translation>请看大屏幕。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在提交…</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>请先输入答案。</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>这次没答对。</translation>
    </message>
    <message>
        <source>Your name, if you like. Only the teacher sees it.</source>
        <translation>你的姓名（可不填，只有老师看得到）</translation>
    </message>
    <message>
        <source>I am the teacher</source>
        <translation>我是老师</translation>
    </message>
    <message>
        <source>On the computer, choose Class → Use my phone as the clicker, and type this code:</source>
        <translation>请在电脑上选“课堂 → 用我的手机当翻页笔”，再输入这个验证码：</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Connecting… If this stays, check that you are on the class&apos;s Wi-Fi.</source>
        <translation>正在连接… 如果一直连不上，请确认已连上教室的 Wi-Fi。</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>课堂互动已结束。</translation>
    </message>
    <message>
        <source>The teacher has removed this device from the class.</source>
        <translation>老师已把这台设备移出课堂。</translation>
    </message>
    <message>
        <source>The class is locked. Ask the teacher to let you in.</source>
        <translation>课堂已锁定。请让老师放你进来。</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>课堂人数已满。</translation>
    </message>
    <message>
        <source>The class is open in another tab. Tap here to use this one.</source>
        <translation>课堂已在另一个标签页打开。点这里改用本页。</translation>
    </message>
    <message>
        <source>You play against the adversary, who holds no secret.</source>
        <translation>你的对手不定谜底，专门刁难你。</translation>
    </message>
    <message>
        <source>Everyone has a secret of their own to find.</source>
        <translation>每个人都有自己的谜底要猜。</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>你的答案：%1</translation>
    </message>
    <message>
        <source>About this lesson</source>
        <translation>这节课怎么上</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>给老师的话</translation>
    </message>
    <message>
        <source>Not yet on show</source>
        <translation>还没揭晓</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>老师</translation>
    </message>
    <message>
        <source>“%1” is not an address and a port, such as 192.168.1.20:8000.</source>
        <translation>“%1”不是地址加端口。请写成 192.168.1.20:8000 这样。</translation>
    </message>
    <message>
        <source>No phone shows that code. Look at your phone, and type it again.</source>
        <translation>没有手机显示这个验证码。请看一下手机，再输入一次。</translation>
    </message>
    <message>
        <source>A page in a browser cannot serve phones; the installed program can. Here, type a show of hands or paste a chat.</source>
        <translation>浏览器里的版本不能连接手机，安装版可以。在这里可以输入举手人数，或粘贴聊天记录。</translation>
    </message>
    <message>
        <source>no such address</source>
        <translation>没有这个地址</translation>
    </message>
    <message>
        <source>The class cannot be served at %1:%2 (%3). Choose another address or port.</source>
        <translation>无法在 %1:%2 开始课堂互动（%3）。请换一个地址或端口。</translation>
    </message>
    <message>
        <source>Hands: score×count</source>
        <translation>举手：得分×人数</translation>
    </message>
    <message>
        <source>Hands: A×12 B×7</source>
        <translation>举手：A×12 B×7</translation>
    </message>
    <message>
        <source>Hands: answer×count</source>
        <translation>举手：答案×人数</translation>
    </message>
    <message>
        <source>A show of hands, or a pasted chat</source>
        <translation>举手人数，或粘贴的聊天记录</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>课堂</translation>
    </message>
    <message>
        <source>Type each answer with its hands, as in 50x12 25x3, or paste a chat.</source>
        <translation>输入每个答案和举手人数，如 50x12 25x3；也可以粘贴聊天记录。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>away</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Each phone shows its number. A device that is removed loses its answers.</source>
        <translation>每部手机上都显示自己的编号。移出一台设备，它的回答也一并删除。</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示姓名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Your phone as the clicker</source>
        <translation>用手机当翻页笔</translation>
    </message>
    <message>
        <source>Join the class on your phone, and tap “I am the teacher”. Type the code that it shows, and press Enter.</source>
        <translation>用你的手机加入课堂，点“我是老师”。输入手机上显示的验证码，再按 Enter。</translation>
    </message>
    <message>
        <source>The code on your phone</source>
        <translation>手机上的验证码</translation>
    </message>
    <message>
        <source>Your phone is now the clicker.</source>
        <translation>你的手机现在就是翻页笔。</translation>
    </message>
    <message>
        <source>The class&apos;s answers</source>
        <translation>全班的回答</translation>
    </message>
    <message>
        <source>The class&apos;s scores</source>
        <translation>全班的得分</translation>
    </message>
    <message>
        <source>First guesses, and what each teaches</source>
        <translation>第一猜，以及各自的信息量</translation>
    </message>
    <message>
        <source>The class&apos;s paths</source>
        <translation>全班走过的路</translation>
    </message>
    <message>
        <source>filled: the tree of “%1” · thicker: more students</source>
        <translation>实心：“%1”的树 · 越粗人越多</translation>
    </message>
    <message>
        <source>thicker: more students</source>
        <translation>越粗人越多</translation>
    </message>
    <message>
        <source>students</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Join on your phone</source>
        <translation>用手机加入</translation>
    </message>
    <message>
        <source>This computer is on no network. Join the class&apos;s Wi-Fi, or turn on a hotspot: the address then changes by itself.</source>
        <translation>这台电脑没有联网。请连上教室的 Wi-Fi，或打开热点，网址会自动更新。</translation>
    </message>
    <message>
        <source>Nobody yet? Phones must be on this computer&apos;s network. A firewall may be blocking Guesswork, or the Wi-Fi may keep its devices apart. A hotspot that this computer and the phones all join works.</source>
        <translation>还没有人加入？手机和这台电脑必须在同一个网络里。可能是防火墙拦住了 Guesswork，也可能是 Wi-Fi 隔离了各台设备。让电脑和手机都连同一个热点就可以。</translation>
    </message>
    <message>
        <source>Scan the code, or type the address into a browser.</source>
        <translation>扫描二维码，或在浏览器里输入网址。</translation>
    </message>
    <message>
        <source>Other answers: %1</source>
        <translation>其他回答：%1</translation>
    </message>
    <message>
        <source>First vote</source>
        <translation>第一次投票</translation>
    </message>
    <message>
        <source>Second vote</source>
        <translation>第二次投票</translation>
    </message>
    <message>
        <source>off this line: %1</source>
        <translation>不在这段数轴上：%1</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>预测 %2 次，命中 %1 次</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>%1 is coloured in %2, but grey in %3.</source>
        <translation>“%1”在 %2 中有颜色，在 %3 中却是灰色。</translation>
    </message>
    <message>
        <source>%2 shows %1 at least %4 times, but %3 allows only %5.</source>
        <translation>%2 表明“%1”至少有 %4 个，%3 却表明只有 %5 个。</translation>
    </message>
    <message>
        <source>%1 in place %2 is green in %3, but not in %4.</source>
        <translation>第 %2 位的“%1”在 %3 中是绿色，在 %4 中却不是。</translation>
    </message>
    <message>
        <source>Place %1 is green for %2 in %3, and for %4 in %5.</source>
        <translation>同是第 %1 位，%3 的“%2”是绿色，%5 的“%4”也是绿色。</translation>
    </message>
    <message>
        <source>In %1, a grey %2 comes before a yellow one, but yellow is given from the left.</source>
        <translation>%1 中灰色的“%2”排在黄色的前面，可是黄色是从左往右给的。</translation>
    </message>
    <message>
        <source>%1 is yellow in %2, but no place is left for it.</source>
        <translation>“%1”在 %2 中是黄色，可是已经没有位置可以放它。</translation>
    </message>
    <message>
        <source>Write the numbers without a separator of thousands, as in 10007.</source>
        <translation>数字请不要带千位分隔符号，例如 10007。</translation>
    </message>
    <message>
        <source>“%1” has a number beside it, but “%2” has none. Give each word a line and a weight, or remove the numbers.</source>
        <translation>“%1”旁边有数字，“%2”却没有。请让每个词各占一行并都写上权重，或去掉这些数字。</translation>
    </message>
    <message>
        <source>a bar for each pattern of colours, tallest first</source>
        <translation>每根柱子是一种颜色组合，从高到低排列</translation>
    </message>
    <message numerus="yes">
        <source>%1 pattern(s)</source>
        <translation>
            <numerusform>%1 种组合</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 → %3 bits</source>
        <translation>%1：%2 → %3 比特</translation>
    </message>
    <message>
        <source>the best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 word(s)</source>
        <translation>
            <numerusform>%1 个词</numerusform>
        </translation>
    </message>
    <message>
        <source>Add %1 to the list</source>
        <translation>把 %1 加入词表</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>最佳猜法</translation>
    </message>
    <message>
        <source>Each bar holds the words that would give the same colours. The flatter the spread, the more bits.</source>
        <translation>每根柱子代表会得到相同颜色的一组词。越平坦，比特越多。</translation>
    </message>
    <message>
        <source>Each bar holds the words that would give the same colours.</source>
        <translation>每根柱子代表会得到相同颜色的一组词。</translation>
    </message>
    <message>
        <source>The words are given twice. Keep --list or --items.</source>
        <translation>词表给了两次。--list 和 --items 请只留一个。</translation>
    </message>
    <message>
        <source>Left out as a heading: “%1”.</source>
        <translation>已作为标题略去：“%1”。</translation>
    </message>
    <message>
        <source>Give each word alone, or each as [word, weight].</source>
        <translation>请都只写词，或都写成 [词, 权重]。</translation>
    </message>
    <message>
        <source>“%1” is not of length %2, as the words of this game are.</source>
        <translation>这个游戏的词长度都是 %2，“%1”不是。</translation>
    </message>
    <message>
        <source>That word is not on the list. Choose another, or add it to the list.</source>
        <translation>词表里没有这个词。请换一个，或把它加入词表。</translation>
    </message>
    <message>
        <source>“%1” is not an answer. Give %2 marks, as in %3: G for green, Y for yellow and - for grey.</source>
        <translation>“%1”不是回答。请写 %2 个标记，如 %3：G 是绿色，Y 是黄色，- 是灰色。</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>如 %1</translation>
    </message>
    <message numerus="yes">
        <source>Guess %1: at worst it leaves %2 word(s), and no guess does better.</source>
        <translation>
            <numerusform>猜 %1：运气再差也只剩 %2 个词，没有比这更好的猜法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess %1: it leaves the fewest words on average, %2.</source>
        <translation>猜 %1：平均剩下的词最少，只有 %2 个。</translation>
    </message>
    <message>
        <source>Chance picks %1 from the words that still fit.</source>
        <translation>从还没排除的词中随机挑一个：%1。</translation>
    </message>
    <message>
        <source>Guess %1, the first word on the list that fits every answer so far.</source>
        <translation>猜 %1：它是词表中第一个符合所有回答的词。</translation>
    </message>
    <message>
        <source>Guess %1, the opening that was given.</source>
        <translation>猜 %1：这是指定的开局词。</translation>
    </message>
    <message>
        <source>Keep trying</source>
        <translation>继续尝试</translation>
    </message>
    <message>
        <source>If you give up, you cannot try this question again.</source>
        <translation>放弃以后，这道题就不能再答了。</translation>
    </message>
    <message>
        <source>Yes, I give up</source>
        <translation>确定放弃</translation>
    </message>
    <message>
        <source>The game is not over, and the goal allows no more turns.</source>
        <translation>游戏还没结束，但目标次数已经用完。</translation>
    </message>
    <message>
        <source>You stopped before the end of the game.</source>
        <translation>你没有玩到最后。</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>The guess was</source>
        <translation>猜得如何</translation>
    </message>
    <message>
        <source>The answer was</source>
        <translation>运气如何</translation>
    </message>
    <message>
        <source>That is not an answer in this game.</source>
        <translation>这个游戏里没有这样的回答。</translation>
    </message>
    <message>
        <source>No secret fits that answer and the earlier ones.</source>
        <translation>这个回答和之前的回答矛盾，没有符合的谜底。</translation>
    </message>
    <message>
        <source>Take the last answer back</source>
        <translation>撤回上一个回答</translation>
    </message>
    <message>
        <source>The computer says that it is %1. It took %2.</source>
        <translation>电脑认为是 %1，用了 %2。</translation>
    </message>
    <message>
        <source>This page cannot follow such an unlikely game any further.</source>
        <translation>这样的对局太少见，本页面无法继续。</translation>
    </message>
    <message>
        <source>What do you think? It gets no mark.</source>
        <translation>你觉得呢？不计分。</translation>
    </message>
    <message>
        <source>That is my answer</source>
        <translation>就是这个答案</translation>
    </message>
    <message>
        <source>The picture of this scene</source>
        <translation>本场景的图片</translation>
    </message>
    <message>
        <source>The answers point to %1. You took %2.</source>
        <translation>这些回答指向 %1，你用了 %2。</translation>
    </message>
    <message>
        <source>This option is for a program that plays. Leave it out, or set --game to number, pay, code or word.</source>
        <translation>此选项用于玩游戏的程序。请去掉它，或把 --game 设为 number、pay、code 或 word。</translation>
    </message>
    <message>
        <source>Programs cannot play this game. Choose one of: list, number, pay, code, word.</source>
        <translation>这个游戏不支持由程序来玩。可选的有：list、number、pay、code、word。</translation>
    </message>
    <message>
        <source>In this game the answers are not words. Leave this option out.</source>
        <translation>这个游戏的回答不是用词语表示的。请去掉此选项。</translation>
    </message>
    <message>
        <source>Your own list…</source>
        <translation>自己的词表…</translation>
    </message>
    <message>
        <source>Yes and no would help about equally.</source>
        <translation>这样问，“是”和“否”差不多一样有用。</translation>
    </message>
    <message>
        <source>%1, at index %2</source>
        <translation>%1，下标是 %2</translation>
    </message>
    <message>
        <source>Look at the middle item: %1.</source>
        <translation>看正中间的元素 %1。</translation>
    </message>
    <message>
        <source>Look at the first item left: %1.</source>
        <translation>看剩下的第一个元素 %1。</translation>
    </message>
    <message>
        <source>Chance picks %1.</source>
        <translation>随机看一个元素 %1。</translation>
    </message>
    <message>
        <source>The target comes after %1.</source>
        <translation>目标在 %1 后面。</translation>
    </message>
    <message>
        <source>The target comes before %1.</source>
        <translation>目标在 %1 前面。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is found in %2 look(s).</source>
        <translation>
            <numerusform>找到了 %1，共查看 %2 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>paid %1; the best plan never needs more than %2</source>
        <translation>已付 %1；最好的方案最多要 %2</translation>
    </message>
    <message>
        <source>The chances are %1 for yes and %2 for no.</source>
        <translation>“是”的可能占 %1，“否”占 %2。</translation>
    </message>
    <message>
        <source>The last row, “%1”, only sums up the others. Remove it.</source>
        <translation>最后的“%1”只是其余各项的合计。请去掉它。</translation>
    </message>
    <message>
        <source>This scene has no answer yet. Write one, or have it checked.</source>
        <translation>这个场景还没有答案。请写下答案，或选择批改方式。</translation>
    </message>
    <message>
        <source>That is the answer to the question, so it has to wait.</source>
        <translation>这正是题目的答案，所以必须等到揭晓。</translation>
    </message>
    <message>
        <source>The beginner&apos;s level has no bits. Turn it off under View first.</source>
        <translation>入门模式不显示比特。请先在“视图”里关闭它。</translation>
    </message>
    <message>
        <source>Goal: at most %1</source>
        <translation>目标：最多 %1</translation>
    </message>
    <message>
        <source>You scored %1, and the goal is %2.</source>
        <translation>你用了 %1，目标是 %2。</translation>
    </message>
    <message>
        <source>That was luck: after the guess %1, another secret could bring the score to %2, and the goal is %3.</source>
        <translation>这是运气好：猜 %1 之后，换一个谜底就可能要用 %2，而目标是 %3。</translation>
    </message>
    <message>
        <source>%1 tried %2: %3</source>
        <translation>%1：猜 %2，%3</translation>
    </message>
    <message>
        <source>See how it wants its answers typed, answer opening questions with --input, or mark its guess with --guess.</source>
        <translation>请查看它要求怎样输入回答，用 --input 回答开头的提问，或用 --guess 标出它的猜测。</translation>
    </message>
</context>
<context>
    <name>TileBoard</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Click the tiles to colour them, then OK.</source>
        <translation>点击方块涂色，再按“确定”。</translation>
    </message>
    <message>
        <source>No word fits every answer.</source>
        <translation>没有哪个词符合所有回答。</translation>
    </message>
    <message>
        <source>The likeliest that fit:</source>
        <translation>符合的词中最可能的：</translation>
    </message>
    <message>
        <source>Some that fit:</source>
        <translation>部分符合的词：</translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>bits left</source>
        <translation>剩余熵</translation>
    </message>
</context>
<context>
    <name>TwentyGame</name>
    <message>
        <source>Odds: English texts, from Wikipedia&apos;s “Letter frequency”</source>
        <translation>概率：英文文本，取自维基百科“Letter frequency”</translation>
    </message>
    <message>
        <source>lightest:</source>
        <translation>权重最小：</translation>
    </message>
    <message>
        <source>Any yes/no question</source>
        <translation>任意是非题</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 个选项</numerusform>
        </translation>
    </message>
    <message>
        <source>one lie allowed</source>
        <translation>允许说谎 1 次</translation>
    </message>
    <message>
        <source>A hidden item</source>
        <translation>电脑藏好的选项</translation>
    </message>
    <message>
        <source>Click some items, then Ask.</source>
        <translation>点击要问的几个选项，再按“提问”。</translation>
    </message>
    <message>
        <source>One of…</source>
        <translation>问哪几项…</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>问的选项</translation>
    </message>
    <message>
        <source>one of %1?</source>
        <translation>在 %1 之中？</translation>
    </message>
    <message>
        <source>items left after %1</source>
        <translation>问 %1 后剩下的项数</translation>
    </message>
    <message>
        <source>Think of one of these %1 items.</source>
        <translation>从这 %1 个选项里，心里想好一个。</translation>
    </message>
    <message>
        <source>One of these %1 items is hidden.</source>
        <translation>谜底是这 %1 个选项中的一个。</translation>
    </message>
    <message>
        <source>One answer may be a lie.</source>
        <translation>回答时可以说一次谎。</translation>
    </message>
    <message>
        <source>Any yes/no question may be asked.</source>
        <translation>任何是非题都可以问。</translation>
    </message>
    <message numerus="yes">
        <source>“Yes” leaves %1 item(s).</source>
        <translation>
            <numerusform>回答“是”，还剩 %1 个选项。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“No” leaves %1 item(s).</source>
        <translation>
            <numerusform>回答“否”，还剩 %1 个选项。</numerusform>
        </translation>
    </message>
    <message>
        <source>It says that bit %1 is %2, so the word so far is %3.</source>
        <translation>这表示第 %1 位是 %2，目前收到 %3。</translation>
    </message>
    <message>
        <source>With yes as 1 and no as 0, the answers spell its codeword, %1.</source>
        <translation>“是”记作 1，“否”记作 0，这串回答就是它的码字 %1。</translation>
    </message>
    <message>
        <source>Every check passes, so no answer was a lie.</source>
        <translation>校验全部通过，所以没有说谎。</translation>
    </message>
    <message>
        <source>No answer was a lie.</source>
        <translation>这一局没有说谎。</translation>
    </message>
    <message>
        <source>Answer %1 was the lie.</source>
        <translation>第 %1 个回答是谎话。</translation>
    </message>
    <message>
        <source>Only check %1 fails, so answer %2 was the lie.</source>
        <translation>只有校验 %1 没通过，所以第 %2 个回答是谎话。</translation>
    </message>
    <message>
        <source>The failed checks add up to %1, so answer %2 was the lie.</source>
        <translation>没通过的校验编号相加是 %1，所以第 %2 个回答是谎话。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>在 %1 之中</translation>
    </message>
    <message>
        <source>none of %1</source>
        <translation>不在 %1 之中</translation>
    </message>
    <message>
        <source>No item fits these answers: %1.</source>
        <translation>没有一项符合这些回答：%1。</translation>
    </message>
    <message>
        <source>Whatever the item is, these answers hold more than one lie: %1.</source>
        <translation>不管谜底是哪一项，这些回答里都不止说了一次谎：%1。</translation>
    </message>
    <message>
        <source>codeword</source>
        <translation>码字</translation>
    </message>
    <message>
        <source>An item&apos;s codeword is its answers, with 1 for yes and 0 for no.</source>
        <translation>把回答依次记下，“是”记 1，“否”记 0，就是“码字”。</translation>
    </message>
    <message>
        <source>for each bit j of the codewords</source>
        <translation>对码字的每一位 j</translation>
    </message>
    <message>
        <source>repeat until one item is left</source>
        <translation>重复，直到只剩一项</translation>
    </message>
    <message>
        <source>Q ← %1</source>
        <translation>Q ← %1</translation>
    </message>
    <message>
        <source>read the answer as bit j</source>
        <translation>把回答记为第 j 位</translation>
    </message>
    <message>
        <source>wrong bit ← sum of the failed checks</source>
        <translation>出错位置 ← 未通过的校验编号之和</translation>
    </message>
    <message>
        <source>if yes: one more lie for each item not in Q</source>
        <translation>若答“是”：Q 以外的各记一次谎</translation>
    </message>
    <message>
        <source>if no:  one more lie for each item in Q</source>
        <translation>若答“否”：Q 中的各记一次谎</translation>
    </message>
    <message>
        <source>drop each item with two lies</source>
        <translation>排除记了两次谎的选项</translation>
    </message>
    <message>
        <source>if yes: keep the items in Q</source>
        <translation>若答“是”：留下 Q 中的选项</translation>
    </message>
    <message>
        <source>if no:  keep the others</source>
        <translation>若答“否”：留下其余选项</translation>
    </message>
    <message>
        <source>This game takes at most %1 items, not %2. Choose fewer.</source>
        <translation>这个游戏最多 %1 项，现在有 %2 项。请减少一些。</translation>
    </message>
    <message>
        <source>The strategy “%1” needs true answers. Choose “hamming”, or allow no lie.</source>
        <translation>“%1”策略要求回答都是真话。请改用汉明（hamming），或不允许说谎。</translation>
    </message>
</context>
<context>
    <name>WordGame</name>
    <message numerus="yes">
        <source>%1 word(s)</source>
        <translation>
            <numerusform>%1 个词</numerusform>
        </translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>with weights</source>
        <translation>带权重</translation>
    </message>
    <message>
        <source>%1 more to guess</source>
        <translation>另有 %1 个可猜</translation>
    </message>
    <message>
        <source>opening with %1</source>
        <translation>开局猜 %1</translation>
    </message>
    <message>
        <source>Guess the word</source>
        <translation>猜词</translation>
    </message>
    <message>
        <source>A hidden word</source>
        <translation>电脑藏好的词</translation>
    </message>
    <message>
        <source>Type a word, or click one.</source>
        <translation>输入一个词，或点击一个词。</translation>
    </message>
    <message>
        <source>%1: words by pattern</source>
        <translation>%1：各颜色组合的词数</translation>
    </message>
    <message>
        <source>Think of a word on the list, and write it down.</source>
        <translation>从词表中想好一个词，把它写下来。</translation>
    </message>
    <message>
        <source>One of %1 words is hidden.</source>
        <translation>谜底是 %1 个词中的一个。</translation>
    </message>
    <message>
        <source>A word is hidden.</source>
        <translation>谜底是一个词。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %1 word(s).</source>
        <translation>
            <numerusform>还剩 %1 个词。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is all grey.</source>
        <translation>%1 全是灰色。</translation>
    </message>
    <message>
        <source>%1 gets %2 green.</source>
        <translation>%1 得到 %2 个绿色。</translation>
    </message>
    <message>
        <source>%1 gets %2 yellow.</source>
        <translation>%1 得到 %2 个黄色。</translation>
    </message>
    <message>
        <source>%1 gets %2 green and %3 yellow.</source>
        <translation>%1 得到 %2 个绿色、%3 个黄色。</translation>
    </message>
    <message>
        <source>These colours contradict each other.</source>
        <translation>这些颜色互相矛盾。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>An answer and its guess, as in &quot;--Y-G for CRANE&quot;.</extracomment>
        <translation>猜 %2 得 %1</translation>
    </message>
    <message>
        <source>No word on the list gives %1.</source>
        <translation>词表里没有哪个词能做到：%1。</translation>
    </message>
    <message>
        <source>guess ← the given opening</source>
        <translation>猜测 ← 指定的开局词</translation>
    </message>
    <message>
        <source>if all green: stop</source>
        <translation>若全是绿色：结束</translation>
    </message>
    <message>
        <source>keep each word that would give</source>
        <translation>只留下这样的词：</translation>
    </message>
    <message>
        <source>  %1 for %2</source>
        <translation>  与 %2 对照得到 %1</translation>
    </message>
    <message>
        <source>those colours</source>
        <translation>同样的颜色</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Searching for the best opening…</source>
        <translation>正在搜索最佳开局…</translation>
    </message>
    <message>
        <source>Stopped before any opening was solved.</source>
        <translation>已停止，还没有算完任何一个开局。</translation>
    </message>
    <message>
        <source>%1 of %2 openings checked. Best so far, unproven: %3, mean %4.</source>
        <translation>已检查 %1/%2 个开局。目前最好（尚未证明）：%3，平均 %4 次。</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 openings. The best so far is %3, with a mean of %4. It is not proven: another opening may beat it.</source>
        <translation>已停止，%2 个开局中检查了 %1 个。目前最好的是 %3，平均 %4 次。这尚未得到证明：别的开局可能更好。</translation>
    </message>
    <message>
        <source>The list has no words. Give at least one.</source>
        <translation>词表是空的。请至少给出一个词。</translation>
    </message>
    <message>
        <source>“%1” is of length %2, but a word must be of length %3 to %4. Remove it.</source>
        <translation>“%1”的长度是 %2，而词的长度必须在 %3 到 %4 之间。请去掉它。</translation>
    </message>
    <message>
        <source>“%1” is of length %2, but the other words are of length %3. Remove it.</source>
        <translation>“%1”的长度是 %2，而其他词的长度是 %3。请去掉它。</translation>
    </message>
    <message>
        <source>This game takes at most %1 words in all, not %2. Remove some.</source>
        <translation>这个游戏总共最多 %1 个词，现在有 %2 个。请去掉一些。</translation>
    </message>
    <message>
        <source>The words may have at most %1 different symbols, not %2. Remove some words.</source>
        <translation>这些词最多只能用到 %1 种字符，现在有 %2 种。请去掉一些词。</translation>
    </message>
    <message>
        <source>The weight of “%1” must be a number that is 0 or more.</source>
        <translation>“%1”的权重必须是不小于 0 的数。</translation>
    </message>
    <message>
        <source>Every weight is 0. Give at least one word a weight above 0.</source>
        <translation>所有权重都是 0。请至少给一个词大于 0 的权重。</translation>
    </message>
    <message>
        <source>The strategy “%1” takes at most %2 words, not %3. Choose a shorter list or another strategy.</source>
        <translation>策略“%1”最多只能处理 %2 个词，现在有 %3 个。请换短一些的词表或别的策略。</translation>
    </message>
    <message>
        <source>The secret is not on the list. Choose another.</source>
        <translation>谜底不在词表里。请换一个。</translation>
    </message>
    <message>
        <source>The guess is not a word of this length. Choose another.</source>
        <translation>所猜的词长度不对。请换一个。</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Example: %1</source>
        <translation>例：%1</translation>
    </message>
    <message>
        <source>The strategy got these answers. Fill in the rest.</source>
        <translation>这个策略得到了下面的回答。请补全其余部分。</translation>
    </message>
    <message>
        <source>Play the strategy. The secret: %1.</source>
        <translation>按这个策略玩一局。谜底：%1。</translation>
    </message>
    <message>
        <source>Answer %1 is the only lie.</source>
        <translation>只有第 %1 个回答是谎话。</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>这一局用了：%1</translation>
    </message>
    <message>
        <source>The secret: %1</source>
        <translation>谜底：%1</translation>
    </message>
    <message>
        <source>Which answer is the lie? %1</source>
        <translation>第几个回答是谎话？%1</translation>
    </message>
    <message>
        <source>Draw the top %1 levels of the strategy&apos;s tree.</source>
        <translation>画出这个策略的决策树的前 %1 层。</translation>
    </message>
    <message>
        <source>Draw the strategy&apos;s whole tree.</source>
        <translation>画出这个策略的整棵决策树。</translation>
    </message>
    <message>
        <source>Find the highest score among the secrets that weigh more than 0, and the weighted average score.</source>
        <translation>考虑权重大于 0 的谜底：最坏情况是多少？加权平均是多少？</translation>
    </message>
    <message>
        <source>Find the highest score among all secrets, and the average score.</source>
        <translation>考虑所有谜底：最坏情况是多少？平均是多少？</translation>
    </message>
    <message>
        <source>Highest: %1        Average: %2</source>
        <translation>最坏情况：%1        平均：%2</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>第 %1 套</translation>
    </message>
</context>
<context>
    <name>guesswork::BoardPanel</name>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Remove this strategy</source>
        <translation>移除此策略</translation>
    </message>
    <message>
        <source>Add a strategy</source>
        <translation>添加策略</translation>
    </message>
    <message>
        <source>What it could be</source>
        <translation>谜底可能是</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>nothing fits every answer</source>
        <translation>没有一个符合所有回答</translation>
    </message>
    <message>
        <source>%1 bits to go (1 bit = 1 halving)</source>
        <translation>剩余熵 %1 比特（1 比特 = 减半一次）</translation>
    </message>
    <message>
        <source>%1 bits to go</source>
        <translation>剩余熵 %1 比特</translation>
    </message>
</context>
<context>
    <name>guesswork::CasesPanel</name>
    <message>
        <source>no failure</source>
        <translation>没有出错</translation>
    </message>
    <message>
        <source>first failure: %1</source>
        <translation>首次出错：%1</translation>
    </message>
    <message>
        <source>fails on a list with uneven gaps</source>
        <translation>在间隔不均的列表上出错</translation>
    </message>
    <message>
        <source>first failure: length %1, target %2</source>
        <translation>首次出错：长度 %1，目标 %2</translation>
    </message>
    <message>
        <source>Every case</source>
        <translation>全部测试用例</translation>
    </message>
    <message>
        <source>target →</source>
        <translation>目标 →</translation>
    </message>
    <message>
        <source>Click a case to watch it.</source>
        <translation>点击一个用例，看它怎样运行。</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
</context>
<context>
    <name>guesswork::ChartView</name>
    <message>
        <source>Chart: %1</source>
        <translation>图表：%1</translation>
    </message>
    <message>
        <source>Chart: %1 (%2)</source>
        <translation>图表：%1（%2）</translation>
    </message>
</context>
<context>
    <name>guesswork::Choice</name>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
</context>
<context>
    <name>guesswork::ClassPanel</name>
    <message numerus="yes">
        <source>%n are not run yet</source>
        <translation>
            <numerusform>%n 个尚未运行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n have no program</source>
        <translation>
            <numerusform>%n 人没有交程序</numerusform>
        </translation>
    </message>
    <message>
        <source>The class</source>
        <translation>全班</translation>
    </message>
</context>
<context>
    <name>guesswork::CodePanel</name>
    <message>
        <source>The line. Enter runs the changed program.</source>
        <translation>代码行。按 Enter 运行修改后的程序。</translation>
    </message>
    <message>
        <source>Undo edits</source>
        <translation>撤销修改</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>参加比赛</translation>
    </message>
    <message>
        <source>In a race, only the looks that rule something out are counted.</source>
        <translation>比赛时，排除不了任何可能的查看或猜测不计次数。</translation>
    </message>
    <message>
        <source>Race this program on the Compare page</source>
        <translation>让这个程序在“比较”页上参加比赛</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>%1, as edited</source>
        <translation>修改后：%1</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>guesswork::Curtain</name>
    <message>
        <source>The screen is blank. Press any key.</source>
        <translation>已黑屏。按任意键返回。</translation>
    </message>
</context>
<context>
    <name>guesswork::DialoguePanel</name>
    <message>
        <source>No file was handed in.</source>
        <translation>没有交任何文件。</translation>
    </message>
    <message>
        <source>What was handed in</source>
        <translation>交来的文件</translation>
    </message>
    <message>
        <source>The dialogue that was tried</source>
        <translation>尝试过的对话</translation>
    </message>
</context>
<context>
    <name>guesswork::EntropyPanel</name>
    <message>
        <source>%1 bits + %2 noise</source>
        <translation>%1 比特 + 噪声 %2</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 比特</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示的内容</translation>
    </message>
    <message>
        <source>information</source>
        <translation>信息量</translation>
    </message>
    <message>
        <source>bits left</source>
        <translation>剩余熵</translation>
    </message>
    <message>
        <source>How a guess splits them</source>
        <translation>一次猜测分出几组</translation>
    </message>
    <message>
        <source>What each guess would leave</source>
        <translation>每种猜法的剩余熵</translation>
    </message>
    <message>
        <source>What each guess would teach</source>
        <translation>每种猜法的信息量</translation>
    </message>
    <message>
        <source>%1: %2 → %3 bits left</source>
        <translation>%1：%2 → 剩余熵 %3 比特</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>No guess teaches anything yet: its answer is all noise.</source>
        <translation>现在怎么猜都得不到信息：回答全是噪声。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>★ fewest bits left: %1, leaving %2</source>
        <translation>★ 剩余熵最小：%1，%2 比特</translation>
    </message>
    <message>
        <source>★ most information: %1, with %2</source>
        <translation>★ 信息量最大：%1，%2</translation>
    </message>
    <message>
        <source>%1 promises %2</source>
        <translation>%1：期望 %2</translation>
    </message>
    <message>
        <source> (from a sample)</source>
        <translation>（来自抽样）</translation>
    </message>
    <message>
        <source>Last guess, %1: expected %2, surprise %3</source>
        <translation>上次猜 %1：期望 %2，意外度 %3</translation>
    </message>
    <message>
        <source>Last guess, %1: expected %2; its answer was not foreseen</source>
        <translation>上次猜 %1：期望 %2；回答完全出乎意料</translation>
    </message>
    <message>
        <source>There is nothing left to ask.</source>
        <translation>已经没有可问的了。</translation>
    </message>
    <message>
        <source>The chart would give the best guess away.</source>
        <translation>这张图会透露最好的猜法，所以先不显示。</translation>
    </message>
    <message>
        <source>This chart is not shown yet.</source>
        <translation>这张图先不显示。</translation>
    </message>
    <message>
        <source>Point at a guess to try it, and click to make it.</source>
        <translation>指向一个猜测可试看，单击即猜它。</translation>
    </message>
</context>
<context>
    <name>guesswork::Exporter</name>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>取消导出</translation>
    </message>
    <message>
        <source>The export was cancelled. Nothing was saved.</source>
        <translation>已取消导出，没有保存任何文件。</translation>
    </message>
    <message>
        <source>The game is still being worked out. Try again in a moment.</source>
        <translation>这一局还在计算中。请稍后再试。</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>保存参考答案</translation>
    </message>
    <message>
        <source>It holds the top %1 levels of this large tree.</source>
        <translation>这棵树很大，文件里只有最上面的 %1 层。</translation>
    </message>
</context>
<context>
    <name>guesswork::GradebookDialog</name>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Marks and feedback</source>
        <translation>成绩与反馈</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>通过的用例</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The student&apos;s page</source>
        <translation>这位学生的反馈页</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>It goes on the student&apos;s page and in the marks.</source>
        <translation>评语会写入学生的反馈页和成绩表。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>Save feedback</source>
        <translation>保存反馈</translation>
    </message>
    <message>
        <source>Save marks…</source>
        <translation>保存成绩…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>%1 (as judged)</source>
        <translation>%1（自动判定）</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>A PDF for each student…</source>
        <translation>每位学生一份 PDF…</translation>
    </message>
    <message>
        <source>A web page for each student…</source>
        <translation>每位学生一个网页…</translation>
    </message>
    <message>
        <source>One PDF to print…</source>
        <translation>合成一份 PDF 以便打印…</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Where to make the folder of feedback</source>
        <translation>在哪里新建反馈文件夹</translation>
    </message>
    <message>
        <source>The feedback is still being saved. Close all the same?</source>
        <translation>反馈还在保存中。仍要关闭吗？</translation>
    </message>
    <message>
        <source>Your latest changes could not be stored. Close all the same?</source>
        <translation>最近的修改未能保存。仍要关闭吗？</translation>
    </message>
</context>
<context>
    <name>guesswork::GrowthPanel</name>
    <message>
        <source>Log scale</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>As the game grows</source>
        <translation>增长曲线</translation>
    </message>
</context>
<context>
    <name>guesswork::HelpWindow</name>
    <message>
        <source>Guesswork manual</source>
        <translation>Guesswork 使用手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>guesswork::HistogramPanel</name>
    <message>
        <source>Games to play</source>
        <translation>总局数</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>%1, as many as there are secrets</source>
        <translation>%1（每个谜底一局）</translation>
    </message>
    <message>
        <source>Type a number…</source>
        <translation>输入局数…</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1 局</translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Secrets at random</source>
        <translation>随机抽取谜底</translation>
    </message>
    <message>
        <source>Each secret in turn</source>
        <translation>依次遍历每个谜底</translation>
    </message>
    <message>
        <source>Log scale, for rare events</source>
        <translation>对数坐标（看清罕见情况）</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message numerus="yes">
        <source>%1 game(s)</source>
        <translation>
            <numerusform>%1 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeated games</source>
        <translation>多局统计</translation>
    </message>
    <message>
        <source>Games are running.</source>
        <translation>正在连续对局。</translation>
    </message>
    <message>
        <source>average %1 (exact: every secret)</source>
        <translation>平均 %1（遍历所有谜底的精确值）</translation>
    </message>
    <message>
        <source>average %1 (95%)</source>
        <translation>平均 %1（95% 置信区间）</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>worst seen %1</source>
        <translation>实测最坏 %1</translation>
    </message>
    <message>
        <source>without the adversary</source>
        <translation>不含刁难人的对手</translation>
    </message>
    <message>
        <source>No games have been played yet.</source>
        <translation>还没有进行任何一局。</translation>
    </message>
    <message>
        <source>Press Start to play many games.</source>
        <translation>按“开始”，让电脑连玩多局。</translation>
    </message>
    <message>
        <source>━ exact, average %1</source>
        <translation>━ 理论平均 %1</translation>
    </message>
    <message>
        <source>exact average %1</source>
        <translation>理论平均 %1</translation>
    </message>
    <message numerus="yes">
        <source>lower bound(s) on the worst case: %1</source>
        <translation>
            <numerusform>最坏情况的下界：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>worst case ≥ %1</source>
        <translation>最坏情况 ≥ %1</translation>
    </message>
    <message>
        <source>┅ best on average</source>
        <translation>┅ 平均最优</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonBar</name>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Go back in the lesson (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>Go on in the lesson (Page Down)</source>
        <translation>下一步（Page Down）</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束放映</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>下一课：%1</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonEditor</name>
    <message>
        <source>Edit the lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add a scene of text</source>
        <translation>添加纯文字场景</translation>
    </message>
    <message>
        <source>The scene and the lesson</source>
        <translation>场景与课程</translation>
    </message>
    <message>
        <source>For the teacher; never projected</source>
        <translation>教师备注（不会投影）</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>整节课</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>教学目标</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>时长（分钟）</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>+ Game</source>
        <translation>+ 游戏</translation>
    </message>
    <message>
        <source>+ Text</source>
        <translation>+ 文字</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Add a scene with this game</source>
        <translation>添加一个玩这局游戏的场景</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>What shows</source>
        <translation>显示内容</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonEdits</name>
    <message>
        <source>The scene stays as it was, since its question cannot be asked of this screen. Change the question first.</source>
        <translation>这个场景保持不变，因为它的题目不适用于当前画面。请先更改题目。</translation>
    </message>
    <message>
        <source>The pictures of a lesson can take at most 30 MB. Remove one, or start another lesson.</source>
        <translation>一节课的图片最多共 30 MB。请移除一张，或另建一节课。</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 scenes. Delete one, or start another lesson.</source>
        <translation>一个课程最多有 %1 个场景。请删除一个，或另建一个课程。</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonFiles</name>
    <message>
        <source>Guesswork lesson (*.guesswork)</source>
        <translation>Guesswork 课程 (*.guesswork)</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>替换文件</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”. Replacing it loses those changes.</source>
        <translation>另一个窗口或程序修改了“%1”。替换它会丢失那些修改。</translation>
    </message>
    <message>
        <source>Open a lesson first: the notes belong to its scenes.</source>
        <translation>备注是跟着场景走的，请先打开一节课。</translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation>课程尚未保存</translation>
    </message>
    <message>
        <source>The lesson has changes that are not saved. Save them?</source>
        <translation>课程的修改尚未保存。要保存吗？</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonRecovery</name>
    <message>
        <source>No recovery copy can be kept, so save the lesson soon. %1</source>
        <translation>无法自动备份，请尽快保存课程。%1</translation>
    </message>
    <message>
        <source>An unsaved lesson could not be recovered. Its copy is kept as “%1”. %2</source>
        <translation>有一个未保存的课程无法恢复。它的副本保留为“%1”。%2</translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation>课程尚未保存</translation>
    </message>
    <message>
        <source>Guesswork ended before this lesson was saved. Recover it?</source>
        <translation>Guesswork 上次退出时，这个课程还没有保存。要恢复吗？</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s), last changed %1</source>
        <translation>
            <numerusform>%n 个场景，最后修改于 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonsExtension</name>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Add the screen as a scene</source>
        <translation>把当前画面添加为场景</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Press Esc to stop presenting first.</source>
        <translation>请先按 Esc 结束放映。</translation>
    </message>
</context>
<context>
    <name>guesswork::ListDialog</name>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Use this list</source>
        <translation>使用这份词表</translation>
    </message>
    <message>
        <source>Your own list</source>
        <translation>自己的词表</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt)</source>
        <translation>表格 (*.xlsx *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>“%1” is too long for a list. Keep only the rows that are needed.</source>
        <translation>“%1”太长，不能用作词表。请只保留需要的行。</translation>
    </message>
    <message>
        <source>“%1” does not decode. Choose its encoding below.</source>
        <translation>“%1”无法解码。请在下面选择它的编码。</translation>
    </message>
</context>
<context>
    <name>guesswork::LooksPanel</name>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>the secret is %1</source>
        <translation>谜底是 %1</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>looking for %1</source>
        <translation>查找 %1</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>列表是空的。</translation>
    </message>
</context>
<context>
    <name>guesswork::MainWindow</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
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
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Beginner&apos;s level</source>
        <translation>入门模式</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>guesswork::Marking</name>
    <message>
        <source>Program %1</source>
        <translation>程序 %1</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>学生 %1</translation>
    </message>
    <message>
        <source>There is no program in what was opened.</source>
        <translation>打开的内容里没有程序。</translation>
    </message>
    <message>
        <source>pasted %1</source>
        <translation>粘贴的代码 %1</translation>
    </message>
</context>
<context>
    <name>guesswork::MarksDialog</name>
    <message>
        <source>Homework marks: %1</source>
        <translation>作业成绩：%1</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示姓名</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt)</source>
        <translation>表格 (*.xlsx *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Paste results</source>
        <translation>粘贴成绩码</translation>
    </message>
    <message>
        <source>Empty the table</source>
        <translation>清空表格</translation>
    </message>
    <message>
        <source>Save marks…</source>
        <translation>保存成绩…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>These marks have not been saved. Save them first?</source>
        <translation>这些成绩还没有保存。要先保存吗？</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Pasted text %1</source>
        <translation>粘贴的文字 %1</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the students&apos; results first.</source>
        <translation>剪贴板里没有文字。请先复制学生的成绩码。</translation>
    </message>
    <message>
        <source>Open, drop or paste what the students handed in: a form&apos;s table, a chat, or any text with their results in it.</source>
        <translation>请打开、拖入或粘贴学生交来的内容：问卷导出的表格、聊天记录，或任何带有成绩码的文字。</translation>
    </message>
    <message>
        <source>By student</source>
        <translation>按学生</translation>
    </message>
    <message>
        <source>By question</source>
        <translation>按题目</translation>
    </message>
</context>
<context>
    <name>guesswork::MoveBar</name>
    <message>
        <source>Correct it and go on</source>
        <translation>改正并继续</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>AI takes over</source>
        <translation>交给电脑</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>预测 %2 次，命中 %1 次</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>收回 %1</translation>
    </message>
    <message>
        <source>Take back answer %1</source>
        <translation>收回第 %1 个回答</translation>
    </message>
    <message>
        <source>Type the true secret</source>
        <translation>输入真正的谜底</translation>
    </message>
    <message>
        <source>Lower the guess at this node</source>
        <translation>把这个节点猜的数调小</translation>
    </message>
    <message>
        <source>Guess here</source>
        <translation>这一步猜</translation>
    </message>
    <message>
        <source>Raise the guess at this node</source>
        <translation>把这个节点猜的数调大</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Mistyped? Type it again</source>
        <translation>输错了？再输一次</translation>
    </message>
</context>
<context>
    <name>guesswork::NotesWindow</name>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Go back in the lesson (Page Up)</source>
        <translation>上一步（Page Up）</translation>
    </message>
    <message>
        <source>Go on in the lesson (Page Down)</source>
        <translation>下一步（Page Down）</translation>
    </message>
    <message>
        <source>Next: a step</source>
        <translation>接下来：走一步</translation>
    </message>
    <message>
        <source>Next: the repeated games</source>
        <translation>接下来：多局统计</translation>
    </message>
    <message>
        <source>Next: the answer</source>
        <translation>接下来：揭晓答案</translation>
    </message>
    <message>
        <source>Next: another scene</source>
        <translation>接下来：下一个场景</translation>
    </message>
    <message>
        <source>That is the end of the lesson.</source>
        <translation>这节课到此结束。</translation>
    </message>
    <message numerus="yes">
        <source>Aim, in %n minute(s)</source>
        <translation>
            <numerusform>教学目标（%n 分钟）</numerusform>
        </translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>教学目标</translation>
    </message>
    <message>
        <source>About this lesson</source>
        <translation>这节课怎么上</translation>
    </message>
    <message>
        <source>Scene %1 of %2</source>
        <translation>场景 %1，共 %2 个</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>给老师的话</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>已揭晓</translation>
    </message>
    <message>
        <source>Not yet on show</source>
        <translation>还没揭晓</translation>
    </message>
    <message>
        <source>The next scene</source>
        <translation>下一个场景</translation>
    </message>
    <message>
        <source>The browser has blocked the window of the notes. Allow pop-ups for this page, and try again.</source>
        <translation>浏览器拦截了备注窗口。请允许此页面弹出窗口，再试一次。</translation>
    </message>
</context>
<context>
    <name>guesswork::Panel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
</context>
<context>
    <name>guesswork::PanelGrid</name>
    <message>
        <source>All panels are hidden. View → Reset the layout brings them back.</source>
        <translation>所有面板都已隐藏。用“视图 → 重置布局”可以恢复。</translation>
    </message>
</context>
<context>
    <name>guesswork::PatternsPanel</name>
    <message>
        <source>Try a word</source>
        <translation>试一个词</translation>
    </message>
    <message>
        <source>%1: %2 bits</source>
        <translation>%1：%2 比特</translation>
    </message>
    <message>
        <source>How a word splits them</source>
        <translation>一个词怎样分组</translation>
    </message>
    <message>
        <source>Words tried</source>
        <translation>试过的词</translation>
    </message>
    <message>
        <source>Openings, by their bits</source>
        <translation>开局词，按比特排名</translation>
    </message>
    <message>
        <source>Next guesses, by their bits</source>
        <translation>下一个词，按比特排名</translation>
    </message>
    <message>
        <source>Try a word, to see how it would split the words that are left.</source>
        <translation>试一个词，看看它会把剩下的词怎样分组。</translation>
    </message>
    <message>
        <source>This chart is not shown yet.</source>
        <translation>这张图先不显示。</translation>
    </message>
</context>
<context>
    <name>guesswork::PicksBox</name>
    <message>
        <source>Type or paste the picks, or drop a file here</source>
        <translation>输入或粘贴学生选的数，也可以把文件拖到这里</translation>
    </message>
</context>
<context>
    <name>guesswork::PicksDialog</name>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>简体中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体中文（Big5）</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>西欧（Windows-1252）</translation>
    </message>
    <message>
        <source>The class&apos;s picks</source>
        <translation>全班选的数</translation>
    </message>
    <message>
        <source>The pasted text is read below, with names hidden.</source>
        <translation>粘贴的内容已列在下面，姓名已隐藏。</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt)</source>
        <translation>表格 (*.xlsx *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Column to read</source>
        <translation>读哪一列</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Skip the bad rows</source>
        <translation>跳过有问题的行</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示姓名</translation>
    </message>
    <message>
        <source>Use as the odds</source>
        <translation>用作概率分布</translation>
    </message>
    <message>
        <source>Race the best tree against binary search</source>
        <translation>让最优树和二分查找比一比</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Only the counts are kept, never a name.</source>
        <translation>只保留人数，绝不保留姓名。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>读取中…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
</context>
<context>
    <name>guesswork::PicksRows</name>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>选的数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>How it is read</source>
        <translation>读取结果</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>(words)</source>
        <translation>（文字）</translation>
    </message>
</context>
<context>
    <name>guesswork::PicksTable</name>
    <message>
        <source>Type over a pick to mend it. Tick a row to count it, or untick it to skip it.</source>
        <translation>数有误可直接修改；勾选就计入这一行，取消勾选就跳过。</translation>
    </message>
</context>
<context>
    <name>guesswork::PlayedPanel</name>
    <message>
        <source>Words: %1. Rows of colours: %2. Give each word its colours, or leave all colours out.</source>
        <translation>有 %1 个词、%2 组颜色。请给每个词都写上颜色，或者都不写。</translation>
    </message>
    <message>
        <source>%1 was not on the list, so it has been added.</source>
        <translation>词表里原来没有 %1，现已加入。</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>你猜过的词</translation>
    </message>
    <message>
        <source>A game that you played</source>
        <translation>你玩过的一局</translation>
    </message>
    <message>
        <source>Type your guesses in order, and press Enter.</source>
        <translation>按顺序输入你猜过的词，再按 Enter 键。</translation>
    </message>
    <message>
        <source>The last word is taken as the secret. If you did not find it, type each word&apos;s colours after it (G for green, Y for yellow, - for grey), or paste the squares that you shared.</source>
        <translation>最后一个词当作谜底。如果没猜出来，就在每个词后面写上颜色（G 是绿色，Y 是黄色，- 是灰色），或粘贴你分享的色块。</translation>
    </message>
    <message>
        <source>You will see each guess&apos;s skill and luck, and the best guess that you could have made.</source>
        <translation>你会看到每次猜测的实力和运气，以及当时的最佳猜法。</translation>
    </message>
</context>
<context>
    <name>guesswork::ProgramBar</name>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示姓名</translation>
    </message>
    <message>
        <source>Marks by name…</source>
        <translation>实名成绩…</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>The program was not run on that secret.</source>
        <translation>程序没有用这个谜底运行过。</translation>
    </message>
    <message>
        <source>The targets are 5, 10, 15 and so on, up to %1.</source>
        <translation>目标可以是 5、10、15……直到 %1。</translation>
    </message>
</context>
<context>
    <name>guesswork::ProgramsExtension</name>
    <message>
        <source>Run the programs unconfined?</source>
        <translation>要不加隔离地运行这些程序吗？</translation>
    </message>
    <message>
        <source>Do not run</source>
        <translation>不运行</translation>
    </message>
    <message>
        <source>Run unconfined</source>
        <translation>不隔离，直接运行</translation>
    </message>
</context>
<context>
    <name>guesswork::QuestionForm</name>
    <message>
        <source>The answer is checked as</source>
        <translation>批改方式</translation>
    </message>
    <message>
        <source>%1 is right</source>
        <translation>%1 是正确选项</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>What is said to %1</source>
        <translation>选 %1 时的提示</translation>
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
        <source>That needs the Play page and, for a game, the computer to answer. Set that up in the window first.</source>
        <translation>这种题要用“对局”页；整局题还要由电脑来答。请先在窗口中设置好。</translation>
    </message>
    <message>
        <source>It is not checked</source>
        <translation>不批改</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>正确答案：%1</translation>
    </message>
    <message>
        <source>It must lie within ±10¹⁵.</source>
        <translation>它必须在 ±10¹⁵ 以内。</translation>
    </message>
    <message>
        <source>The right number</source>
        <translation>正确的数</translation>
    </message>
    <message>
        <source>May be off by</source>
        <translation>允许误差</translation>
    </message>
    <message>
        <source>Hint after a wrong answer</source>
        <translation>答错后的提示</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>选后的提示</translation>
    </message>
    <message>
        <source>It must be 0 or more.</source>
        <translation>不能小于 0。</translation>
    </message>
    <message>
        <source>Type the right number.</source>
        <translation>请输入正确的数。</translation>
    </message>
    <message>
        <source>Not kept yet. %1</source>
        <translation>还没记下。%1</translation>
    </message>
    <message>
        <source>Write two choices or more, with no gap.</source>
        <translation>请连续写出至少两个选项。</translation>
    </message>
    <message>
        <source>Tick the right choice.</source>
        <translation>请勾选正确的选项。</translation>
    </message>
</context>
<context>
    <name>guesswork::ReviewPanel</name>
    <message>
        <source>Skill or luck?</source>
        <translation>实力还是运气？</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>the guess was</source>
        <translation>猜得怎样</translation>
    </message>
    <message>
        <source>the answer was</source>
        <translation>运气怎样</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Each guess gets a row here once it is answered.</source>
        <translation>每次猜测得到回答后，这里会多出一行。</translation>
    </message>
</context>
<context>
    <name>guesswork::RulePanel</name>
    <message>
        <source>Language of the rule</source>
        <translation>算法用哪种语言显示</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
</context>
<context>
    <name>guesswork::RunBar</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Line by line</source>
        <translation>逐行</translation>
    </message>
    <message>
        <source>Next failure</source>
        <translation>下一处错误</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>End (Esc)</source>
        <translation>结束 (Esc)</translation>
    </message>
    <message>
        <source>Program controls</source>
        <translation>程序控制</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>The museum of bugs, under Lessons, has runs that were recorded.</source>
        <translation>“课程”里的程序错误博物馆有录好的运行过程。</translation>
    </message>
    <message>
        <source>This student handed in no program.</source>
        <translation>这位学生没有交程序。</translation>
    </message>
    <message>
        <source>Say more under Task, or give your own verdict in the marks.</source>
        <translation>可以在“任务”里补充说明，或者在成绩里自己给出判定。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Nothing runs until you press Run.</source>
        <translation>按下“运行”之前，不会运行任何程序。</translation>
    </message>
    <message numerus="yes">
        <source>Run %n program(s)</source>
        <translation>
            <numerusform>运行 %n 个程序</numerusform>
        </translation>
    </message>
    <message>
        <source>Run it to see its lines</source>
        <translation>运行后可逐行查看</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Programs run unconfined until Guesswork is closed.</source>
        <translation>在关闭 Guesswork 之前，程序都将不加隔离地运行。</translation>
    </message>
    <message>
        <source>Drop the class&apos;s download, a folder or a program here, or use Marking.</source>
        <translation>把下载的全班作业、文件夹或程序拖到这里，或者点“批改”。</translation>
    </message>
</context>
<context>
    <name>guesswork::RunTreePanel</name>
    <message>
        <source>Beside: %1</source>
        <translation>对照：%1</translation>
    </message>
    <message>
        <source>Right on %1 of %2.</source>
        <translation>%2 个用例通过了 %1 个。</translation>
    </message>
    <message>
        <source>It never looks at %1.</source>
        <translation>程序从不查看 %1。</translation>
    </message>
    <message>
        <source>The tree that this program makes</source>
        <translation>这个程序的决策树</translation>
    </message>
</context>
<context>
    <name>guesswork::SceneForm</name>
    <message>
        <source># A heading
**bold**
- a list</source>
        <translation># 标题
**粗体**
- 列表</translation>
    </message>
    <message>
        <source>Note or question for the class</source>
        <translation>给全班的说明或问题</translation>
    </message>
    <message>
        <source>Page Down plays</source>
        <translation>Page Down 播放</translation>
    </message>
    <message>
        <source>Answer, shown last</source>
        <translation>答案（最后揭晓）</translation>
    </message>
    <message>
        <source>For the teacher; never projected</source>
        <translation>教师备注（不会投影）</translation>
    </message>
    <message>
        <source>Picture (*.png *.jpg *.jpeg)</source>
        <translation>图片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>添加图片…</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除图片</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>整局</translation>
    </message>
    <message>
        <source>From this step to the end</source>
        <translation>从这一步到结束</translation>
    </message>
    <message>
        <source>Up to this step</source>
        <translation>到这一步为止</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>推算过程</translation>
    </message>
    <message>
        <source>The repeated games</source>
        <translation>多局统计</translation>
    </message>
    <message>
        <source>Nothing: it stays at this step</source>
        <translation>不播放：停在这一步</translation>
    </message>
</context>
<context>
    <name>guesswork::SceneStrip</name>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Drag a scene to move it, or press Ctrl+Left or Ctrl+Right</source>
        <translation>拖动场景即可移动，也可以按 Ctrl+← 或 Ctrl+→</translation>
    </message>
</context>
<context>
    <name>guesswork::SceneTexts</name>
    <message>
        <source>The class&apos;s answer</source>
        <translation>大家的答案</translation>
    </message>
</context>
<context>
    <name>guesswork::SearchPanel</name>
    <message>
        <source>Errors by generation</source>
        <translation>各代的偏差</translation>
    </message>
    <message>
        <source>stalled; a search found %1</source>
        <translation>进化停滞，改用搜索找到 %1</translation>
    </message>
    <message>
        <source>%1 codes bred %2</source>
        <translation>%1 个密码进化出 %2</translation>
    </message>
    <message>
        <source>What each peg can hold</source>
        <translation>每一位还可能是什么</translation>
    </message>
    <message>
        <source>tries: %1 · backtracks: %2</source>
        <translation>尝试 %1 次 · 回溯 %2 次</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>搜索过程</translation>
    </message>
    <message>
        <source>The search appears here when the AI guesses.</source>
        <translation>电脑猜测时，这里会显示搜索过程。</translation>
    </message>
</context>
<context>
    <name>guesswork::SetupBar</name>
    <message>
        <source>Setup</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>This game cannot take %1, so the range is now %2.</source>
        <translation>这个游戏不支持范围 %1，已改为 %2。</translation>
    </message>
    <message>
        <source>%1 page</source>
        <translation>%1页</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Who guesses</source>
        <translation>谁来猜</translation>
    </message>
    <message>
        <source>A student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>谁来答</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>The adversary</source>
        <translation>刁难人的对手</translation>
    </message>
    <message>
        <source>Let the class predict the AI</source>
        <translation>让全班预测电脑的猜测</translation>
    </message>
    <message>
        <source>A secret that I type…</source>
        <translation>由我输入谜底…</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>单局</translation>
    </message>
</context>
<context>
    <name>guesswork::ShowingList</name>
    <message>
        <source>Always</source>
        <translation>始终显示</translation>
    </message>
    <message>
        <source>After the answer</source>
        <translation>揭晓后</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不显示</translation>
    </message>
</context>
<context>
    <name>guesswork::TablePanel</name>
    <message>
        <source>This cell is for you to work out.</source>
        <translation>这一格请大家自己算。</translation>
    </message>
    <message>
        <source>The table fills from the shortest intervals to the longest.</source>
        <translation>填表时先算短区间，再算长区间。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Row: the low end.
Column: the high end.</source>
        <translation>行：区间的左端点。
列：区间的右端点。</translation>
    </message>
    <message>
        <source>Click a cell to open it.</source>
        <translation>点击一格看算式。</translation>
    </message>
</context>
<context>
    <name>guesswork::TaskDialog</name>
    <message>
        <source>Search a list</source>
        <translation>列表查找</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>How to call it</source>
        <translation>调用方式</translation>
    </message>
    <message>
        <source>Text for “present”</source>
        <translation>表示“找到”的文字</translation>
    </message>
    <message>
        <source>Lower, correct, higher</source>
        <translation>更小、猜中、更大的用词</translation>
    </message>
    <message>
        <source>Where the guess stands</source>
        <translation>猜测所在的位置</translation>
    </message>
    <message>
        <source>Typed first, with | between lines</source>
        <translation>先输入的内容，各行用 | 隔开</translation>
    </message>
    <message>
        <source>Build with</source>
        <translation>编译命令</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>启动命令</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>the one on the PATH</source>
        <translation>使用 PATH 中的 Python</translation>
    </message>
    <message>
        <source>The program on show</source>
        <translation>当前显示的程序</translation>
    </message>
    <message>
        <source>Run this one</source>
        <translation>运行这一个</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>全部运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>由程序自定</translation>
    </message>
    <message>
        <source>Say also how to start what is built, such as ./main.</source>
        <translation>还要填写如何启动编译出的程序，例如 ./main。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Most programs need no options. Run one to see how it is understood.</source>
        <translation>大多数程序不需要任何选项。先运行一个，看看识别得对不对。</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>不变</translation>
    </message>
</context>
<context>
    <name>guesswork::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>guesswork::ToolStrip</name>
    <message>
        <source>Enlarge or restore this panel</source>
        <translation>放大或还原此面板</translation>
    </message>
</context>
<context>
    <name>guesswork::TransportBar</name>
    <message>
        <source>Pause</source>
        <extracomment>Steps through the game by itself.</extracomment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step through the game</source>
        <translation>逐步演示游戏</translation>
    </message>
    <message>
        <source>Step through the working</source>
        <translation>逐步演示推算过程</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Type a secret, unseen</source>
        <translation>输入谜底（不显示）</translation>
    </message>
    <message>
        <source>Your secret is hidden.</source>
        <translation>谜底已藏好。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Game controls</source>
        <translation>游戏控制</translation>
    </message>
    <message>
        <source>Ask the class for the AI&apos;s next guess before it is shown</source>
        <translation>先请全班预测电脑下一步猜什么，再揭晓</translation>
    </message>
    <message>
        <source>Type a secret</source>
        <translation>输入谜底</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>计算中…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>结束放映</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>推算过程</translation>
    </message>
    <message>
        <source>Stopped. Change the setup, or press Space to try again.</source>
        <translation>已停止。请更改设置，或按空格键重试。</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>取消导出</translation>
    </message>
    <message>
        <source>End (Esc)</source>
        <translation>结束 (Esc)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>guesswork::TreePanel</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全图</translation>
    </message>
    <message>
        <source>The hidden secret is not on that path, so another one is drawn.</source>
        <translation>原来的谜底不在这条路径上，所以重新抽了一个。</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>决策树</translation>
    </message>
</context>
</TS>
