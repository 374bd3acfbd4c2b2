<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Board</name>
    <message>
        <source>The odds gave these numbers no chance.</source>
        <translation>依設定的機率分布，這些數本來不會出現。</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message>
        <source>There is no option “%1”. See “%2”.</source>
        <translation>沒有「%1」這個選項。請參閱「%2」。</translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation>%1請參閱「%2」。</translation>
    </message>
    <message>
        <source>This option needs a value. See “%1”.</source>
        <translation>此選項需要一個值。請參閱「%1」。</translation>
    </message>
    <message>
        <source>There is no subcommand “%1”. Choose one of: %2.</source>
        <translation>沒有「%1」這個子命令。可選擇：%2。</translation>
    </message>
    <message>
        <source>“%1” belongs to no option. Put quotation marks around a value with spaces, or see “%2”.</source>
        <translation>「%1」不屬於任何選項。含空格的值請加上引號，或參閱「%2」。</translation>
    </message>
    <message>
        <source>This option is only for the window. Leave it out, or leave out the subcommand.</source>
        <translation>此選項只用於視窗。請去掉它，或去掉子命令。</translation>
    </message>
    <message>
        <source>This option is only for: %1. Leave it out, or use such a subcommand.</source>
        <translation>此選項只用於：%1。請去掉它，或改用這些子命令。</translation>
    </message>
    <message>
        <source>This option is given more than once. Keep one.</source>
        <translation>此選項出現了不只一次。請只保留一個。</translation>
    </message>
    <message>
        <source>The game “%1” does not have this option. Leave it out, or set --game to: %2.</source>
        <translation>遊戲「%1」沒有此選項。請去掉它，或把 --game 設為：%2。</translation>
    </message>
    <message>
        <source>These options do not go together. Keep one.</source>
        <translation>這些選項不能同時使用。請只保留一個。</translation>
    </message>
    <message>
        <source>“%1” is not known. Choose one of: %2.</source>
        <translation>無法辨識「%1」。可選擇：%2。</translation>
    </message>
</context>
<context>
    <name>CellRows</name>
    <message>
        <source>at %1 = %2: min = %3</source>
        <translation>%1 = %2 時最小：%3</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>noise</source>
        <translation>雜訊</translation>
    </message>
    <message>
        <source>information</source>
        <translation>資訊量</translation>
    </message>
    <message>
        <source>bits left</source>
        <translation>剩餘熵</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>位元</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>通道容量</translation>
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
        <translation>%1 個數字</translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation>%1 種顏色</translation>
    </message>
    <message>
        <source>no symbol twice</source>
        <translation>不重複</translation>
    </message>
    <message>
        <source>Code breaking</source>
        <translation>猜密碼</translation>
    </message>
    <message>
        <source>%1 places, %2 digits</source>
        <translation>%1 位，%2 個數字</translation>
    </message>
    <message>
        <source>%1 pegs, %2 colours</source>
        <translation>%1 位，%2 種顏色</translation>
    </message>
    <message>
        <source>A hidden code</source>
        <translation>電腦藏好的密碼</translation>
    </message>
    <message>
        <source>Type a code, or click its pegs.</source>
        <translation>輸入密碼，或逐位點選。</translation>
    </message>
    <message>
        <source>%1: codes by answer (A, B)</source>
        <translation>猜 %1：每種回答 (A, B) 剩幾個密碼</translation>
    </message>
    <message numerus="yes">
        <source>Think of a code of %n peg(s), and write it down.</source>
        <translation>
            <numerusform>想一個 %n 位的密碼，把它寫下來。</numerusform>
        </translation>
    </message>
    <message>
        <source>A code is hidden.</source>
        <translation>密碼已經藏好了。</translation>
    </message>
    <message>
        <source>One of %1 codes is hidden.</source>
        <translation>密碼藏好了，一共有 %1 種可能。</translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation>猜 %1，回答是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2, which leaves %3 code(s).</source>
        <translation>
            <numerusform>猜 %1，回答是 %2，還剩 %3 個密碼。</numerusform>
        </translation>
    </message>
    <message>
        <source>No code gives the answer %1 to the guess %2.</source>
        <translation>不管密碼是什麼，猜 %2 都不可能得到 %1。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>An answer and its guess, as in &quot;1A2B for 1122&quot;.</extracomment>
        <translation>猜 %2 得 %1</translation>
    </message>
    <message>
        <source>No code fits all of these answers: %1.</source>
        <translation>沒有一個密碼同時符合這些回答：%1。</translation>
    </message>
    <message>
        <source>if %1: stop</source>
        <translation>若回答 %1：結束</translation>
    </message>
    <message>
        <source>keep each code that would score</source>
        <translation>只留下這樣的密碼：</translation>
    </message>
    <message>
        <source>  %1 against %2</source>
        <translation>  與 %2 比對得到 %1</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>同樣的回答</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>猜測</translation>
    </message>
    <message>
        <source>The number of pegs must be from %1 to %2, not %3.</source>
        <translation>位數必須在 %1 到 %2 之間，不能是 %3。</translation>
    </message>
    <message>
        <source>The number of colours must be from %1 to %2, not %3.</source>
        <translation>顏色（數字）的個數必須在 %1 到 %2 之間，不能是 %3。</translation>
    </message>
    <message>
        <source>%1 pegs cannot all differ with only %2 colours. Add colours, remove pegs or allow repeats.</source>
        <translation>只有 %2 個數字，湊不出不重複的 %1 位密碼。請增加數字個數、減少位數或允許重複。</translation>
    </message>
    <message>
        <source>The strategy “%1” takes at most %2 codes, not %3. Choose a smaller board or another strategy.</source>
        <translation>「%1」策略最多能處理 %2 個密碼，現在有 %3 個。請縮小規模，或換一種策略。</translation>
    </message>
    <message>
        <source>The secret is not a code of this board. Choose another.</source>
        <translation>這個密碼不符合本局的規則，不能當謎底。請換一個。</translation>
    </message>
    <message>
        <source>The guess is not a code of this board. Choose another.</source>
        <translation>這個密碼不符合本局的規則，不能猜。請換一個。</translation>
    </message>
</context>
<context>
    <name>CostMeasure</name>
    <message>
        <source>if lower</source>
        <translation>謎底更小</translation>
    </message>
    <message>
        <source>if higher</source>
        <translation>謎底更大</translation>
    </message>
    <message>
        <source>%1: at worst %2 if lower, %3 if higher</source>
        <translation>猜 %1：謎底更小最多花 %2，更大最多花 %3</translation>
    </message>
    <message>
        <source>One number is left, and a right guess costs nothing.</source>
        <translation>只剩一個數，猜中不用付錢。</translation>
    </message>
    <message>
        <source>sure budget %1</source>
        <translation>保底預算 %1</translation>
    </message>
    <message>
        <source>worst cost</source>
        <translation>最多花費</translation>
    </message>
    <message>
        <source>What each guess could cost</source>
        <translation>猜哪個數，最多花多少</translation>
    </message>
    <message>
        <source>★ cheapest at worst: guess %1, with %2</source>
        <translation>★ 最差情況下最省：猜 %1，要 %2</translation>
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
        <translation>最貴的</translation>
    </message>
    <message>
        <source>a bit cheaper</source>
        <translation>省了一點</translation>
    </message>
    <message>
        <source>Guesses are judged in games of up to %1 numbers.</source>
        <translation>不超過 %1 個數的遊戲才能評判猜測。</translation>
    </message>
    <message>
        <source>Some guesses risked more than they had to.</source>
        <translation>有幾次換個猜法，風險會更小。</translation>
    </message>
    <message>
        <source>Better guesses would have risked much less.</source>
        <translation>換成更好的猜法，風險會小很多。</translation>
    </message>
    <message>
        <source>Luck saved you nothing.</source>
        <translation>運氣沒有幫你省錢。</translation>
    </message>
    <message>
        <source>Luck saved you %1.</source>
        <translation>運氣幫你省了 %1。</translation>
    </message>
    <message>
        <source>Luck saved you some money.</source>
        <translation>運氣幫你省了一些錢。</translation>
    </message>
    <message>
        <source>%1 risked %2.</source>
        <translation>猜 %1 最多要花 %2。</translation>
    </message>
    <message>
        <source>%1 risked %2, and no guess risked less.</source>
        <translation>猜 %1 最多要花 %2，已經是最少的了。</translation>
    </message>
    <message>
        <source>%1 risked %2; the safest guess, %3, risked %4.</source>
        <translation>猜 %1 最多要花 %2；最穩的是猜 %3，最多花 %4。</translation>
    </message>
    <message>
        <source>its risk</source>
        <translation>風險</translation>
    </message>
    <message>
        <source>least risk</source>
        <translation>最小風險</translation>
    </message>
    <message>
        <source>once answered</source>
        <translation>回答之後</translation>
    </message>
    <message>
        <source>A guess risks what the rest of the game could cost. Skill is the least risk, less its own. Luck is what its answer saved.</source>
        <translation>風險是從這一猜起最多要花的錢。實力 = 最小風險 − 這一猜的風險。運氣是回答省下的錢。</translation>
    </message>
    <message>
        <source>figures in money</source>
        <translation>數字的單位是元</translation>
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
        <translation>每一格是所有猜測 x 中
x + max(左, 右)
的最小值。</translation>
    </message>
    <message>
        <source>%1 = 0: one number is guessed at no cost</source>
        <translation>%1 = 0：只剩一個數，猜中不用付錢</translation>
    </message>
    <message>
        <source>With only %1 left, the guess is right and costs nothing.</source>
        <translation>只剩 %1 時一定猜中，不用付錢。</translation>
    </message>
    <message>
        <source>For %1, the guess %2 has the cheapest worst case: %3.</source>
        <translation>範圍是 %1 時，猜 %2 最保險：最多花 %3。</translation>
    </message>
    <message>
        <source>cost(%1, %2)</source>
        <translation>cost(%1, %2)</translation>
    </message>
    <message>
        <source>The cost table belongs to the paying game, with up to %1 numbers.</source>
        <translation>只有「猜錯付錢」才有花費表，最多 %1 個數。</translation>
    </message>
    <message>
        <source>Each cell is the least money that is sure to be enough for that interval.</source>
        <translation>每一格表示：在這個區間裡要保證猜中，至少得準備多少錢。</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>A secret&apos;s chance is its weight over the sum of all weights.</source>
        <translation>每個謎底的機率，等於它的權重除以權重總和。</translation>
    </message>
    <message>
        <source>All secrets are equally likely.</source>
        <translation>每個謎底的機率均等。</translation>
    </message>
    <message>
        <source>The secret and each guess are codes of length %1, with no symbol twice. The symbols, lowest first, are %2.</source>
        <translation>謎底和每次猜的都是 %1 位密碼，符號不能重複。符號由小到大是 %2。</translation>
    </message>
    <message>
        <source>The secret and each guess are codes of length %1, in which a symbol may repeat. The symbols, lowest first, are %2.</source>
        <translation>謎底和每次猜的都是 %1 位密碼，符號可以重複。符號由小到大是 %2。</translation>
    </message>
    <message>
        <source>In an answer, A counts the symbols in the right place, and B those in the wrong place; no symbol counts twice. For the secret PQRS, the guess PRTQ gets 1A2B.</source>
        <translation>回答中，A 是位置也對的符號個數，B 是位置不對的符號個數，每個符號只算一次。謎底是 PQRS 時，猜 PRTQ 得到 1A2B。</translation>
    </message>
    <message>
        <source>The score is the number of guesses, the right one included.</source>
        <translation>一局要數一共猜了幾次，猜中的那次也算。</translation>
    </message>
    <message>
        <source>A code fits if, as the secret, it would have given all the answers so far.</source>
        <translation>假如某個密碼就是謎底，之前的每個回答都對得上，就說它「符合」。</translation>
    </message>
    <message>
        <source>Try every code as the guess, and sort the codes that fit into parts by the answer that each would give.</source>
        <translation>把每個密碼都當作猜法試一試，依會得到的回答把符合的密碼分組。</translation>
    </message>
    <message>
        <source>In a tie, prefer a code that fits, and then the lowest.</source>
        <translation>相同時，先選符合的密碼，再選最小的。</translation>
    </message>
    <message>
        <source>Guess the lowest code that fits, comparing from the left.</source>
        <translation>猜符合的密碼中最小的一個，由左往右比大小。</translation>
    </message>
    <message>
        <source>Guess the one whose largest part is smallest.</source>
        <translation>哪種猜法分出的最大一組最小，就猜哪個。</translation>
    </message>
    <message>
        <source>Guess the one with the most parts.</source>
        <translation>哪種猜法分出的組最多，就猜哪個。</translation>
    </message>
    <message>
        <source>Guess the one with the least sum of the squares of its parts&apos; sizes.</source>
        <translation>哪種猜法各組個數的平方和最小，就猜哪個。</translation>
    </message>
    <message>
        <source>Guess the one with the most bits: the sum of −p × log₂p over its parts&apos; shares p.</source>
        <translation>猜資訊量最大的那個：設各組所占的比例為 p，資訊量就是各個 −p × log₂p 的和。</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜測</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>The secret is a whole number from %1 to %2. Each guess is answered “higher” if the secret is higher, “lower” if it is lower, or “correct”.</source>
        <translation>謎底是 %1 到 %2 之間的整數。每猜一次，謎底比它大就回答「更大」，比它小就回答「更小」，相等就是「猜中」。</translation>
    </message>
    <message>
        <source>Guess the middle of the numbers left: add the lowest and the highest, halve, and round down.</source>
        <translation>猜剩下的數正中間的那個：最小數加最大數，除以 2，無條件捨去。</translation>
    </message>
    <message>
        <source>With 201 to 206 left, 407 ÷ 2 = 203.5, so guess 203.</source>
        <translation>剩下 201 到 206 時，407 ÷ 2 = 203.5，所以猜 203。</translation>
    </message>
    <message>
        <source>Guess the lowest number left.</source>
        <translation>猜剩下的數中最小的一個。</translation>
    </message>
    <message>
        <source>Each number weighs 1.</source>
        <translation>每個數的權重都是 1。</translation>
    </message>
    <message>
        <source>The cost of a run of no numbers is 0. For any other run, try each x in it: the cost of the run below x plus that of the run above x. The least such sum, plus the weight of the whole run, is its cost. Work from short runs to long ones. Guess the x that gives the cost of what is left; in a tie, the lowest.</source>
        <translation>沒有數的區間，成本是 0。其他區間要逐一試其中的數 x：把 x 左右兩個區間的成本相加。取最小的和，再加上整個區間的權重，就是它的成本。先算短區間，再算長區間。剩下的區間由哪個 x 得出成本，就猜哪個；相同時取最小的。</translation>
    </message>
    <message>
        <source>Never guess a number of weight 0 while any weight is left.</source>
        <translation>只要還有權重大於 0 的數，就不猜權重為 0 的數。</translation>
    </message>
    <message>
        <source>For each number left, find the chances of “lower”, “correct” and “higher” from the weights left. Its bits are the sum of −p × log₂p over these chances p.</source>
        <translation>對剩下的每個數，用剩下的權重算出「更小」「猜中」「更大」的機率 p，把各個 −p × log₂p 相加，就是它的資訊量。</translation>
    </message>
    <message>
        <source>Chances of ½, ¼ and ¼ give 0.5 + 0.5 + 0.5 = 1.5 bits.</source>
        <translation>機率為 ½、¼、¼ 時，資訊量是 0.5 + 0.5 + 0.5 = 1.5 位元。</translation>
    </message>
    <message>
        <source>Add up the weights of the numbers left, from the lowest on. Guess the first number at which the sum reaches half of their total.</source>
        <translation>由小到大累加剩下各數的權重。加到哪個數時首次達到總和的一半，就猜哪個數。</translation>
    </message>
    <message>
        <source>Weights of 2, 1, 4 and 3 total 10. The sums run 2, 3, 7, so guess the third.</source>
        <translation>權重是 2、1、4、3，共 10。依序累加得 2、3、7，所以猜第三個數。</translation>
    </message>
    <message>
        <source>Guess the one with the most bits; in a tie, the lowest.</source>
        <translation>猜資訊量最大的數；相同時取最小的。</translation>
    </message>
    <message>
        <source>Guess the one with the fewest bits; in a tie, the lowest.</source>
        <translation>猜資訊量最小的數；相同時取最小的。</translation>
    </message>
    <message>
        <source>Two numbers that weigh 30 and 50 cost 30 and 50 alone. Together, the first as x leaves 50 and the second 30. So guess the second, at a cost of 30 + 80 = 110.</source>
        <translation>兩個數的權重是 30 和 50，單獨的成本就是 30 和 50。合在一起時，x 取第一個剩 50，取第二個剩 30。所以猜第二個，成本是 30 + 80 = 110。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>數</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Numbers left</source>
        <translation>剩下的數</translation>
    </message>
    <message>
        <source>Write the first guess at the top. Under each guess, the next one after “lower” goes to the left, and that after “higher” to the right.</source>
        <translation>第一次猜的數寫在最上面。每個數下面，「更小」之後猜的寫在左邊，「更大」之後猜的寫在右邊。</translation>
    </message>
    <message>
        <source>The secret is a whole number from %1 to %2. Each question is “Is it greater than g?”, answered “yes” or “no”. Lies allowed in a game: %3. A number is out once more answers than that speak against it. The game ends when one number is left, and the score is the number of questions.</source>
        <translation>謎底是 %1 到 %2 之間的整數。每次都問「比 g 大嗎？」，回答「是」或「否」。一局最多可以說謊 %3 次。與某個數矛盾的回答超過這個次數，它就被排除。只剩一個數時結束，數一數一共問了幾次。</translation>
    </message>
    <message>
        <source>Add the lowest and the highest number that are not out, halve, and round down: that is g. So the same question comes again until one side of it is out.</source>
        <translation>把還沒排除的最小數和最大數相加，除以 2，無條件捨去，就是 g。所以同一個問題會反覆問，直到有一邊被排除。</translation>
    </message>
    <message>
        <source>With 201 to 206 left, 407 ÷ 2 = 203.5, so g is 203.</source>
        <translation>剩下 201 到 206 時，407 ÷ 2 = 203.5，所以 g 是 203。</translation>
    </message>
    <message>
        <source>With q questions to go, a number with no answer against it weighs q + 1, and one with an answer against it weighs 1. Before each question, find the least q at which all the numbers left weigh at most 2 to the power q. Then, for each g, weigh what would be left after “yes” and after “no”, with q − 1 to go. Ask the g whose heavier answer weighs least; in a tie, the lowest.</source>
        <translation>還剩 q 題時，與所有回答都不矛盾的數，權重是 q + 1；與一個回答矛盾的數，權重是 1。每次提問前，先找最小的 q，使剩下各數的權重和不超過 2 的 q 次方。再對每個 g，以還剩 q − 1 題，分別算出答「是」和答「否」之後剩下的權重和。哪個 g 較重的一邊最輕，就問哪個；相同時取最小的。</translation>
    </message>
    <message>
        <source>Say that 201 has no answer against it, and 202 and 203 have one each. At q = 3 they weigh 4 + 1 + 1 ≤ 8. With two to go, g = 201 leaves 3 after “no” and 3 after “yes”, and g = 202 leaves 4 and 2. So ask 201.</source>
        <translation>設 201 與所有回答都不矛盾，202 和 203 各與一個回答矛盾。q = 3 時，權重和 4 + 1 + 1 ≤ 8。還剩兩題時，取 g = 201，答「否」剩 3，答「是」也剩 3；取 g = 202，分別剩 4 和 2。所以問 201。</translation>
    </message>
    <message>
        <source>Lowest–highest</source>
        <translation>最小–最大</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>是否大於</translation>
    </message>
    <message>
        <source>The secret is an item of this sorted list, or it is absent and falls in a gap before, between or after the items. A look at an item is answered “higher” if the secret comes after it, “lower” if before, or “correct”. The game ends at the item, or when no item is left. The score is the number of looks.</source>
        <translation>謎底可能是這個已排序串列中的元素，也可能不在串列中，而是落在元素之間或兩端的空隙裡。每查看一個元素，謎底在它後面就回答「更大」，在它前面就回答「更小」，相等就是「猜中」。找到元素或沒有元素可查時結束，數一數一共查看了幾次。</translation>
    </message>
    <message>
        <source>Add the lowest and the highest index left, halve, and round down. Look at the item with that index.</source>
        <translation>把剩下的最小索引和最大索引相加，除以 2，無條件捨去，查看這個索引上的元素。</translation>
    </message>
    <message>
        <source>With the indices 201 to 206 left, 407 ÷ 2 = 203.5, so look at index 203.</source>
        <translation>剩下索引 201 到 206 時，407 ÷ 2 = 203.5，所以查看索引 203。</translation>
    </message>
    <message>
        <source>Look at the first item left.</source>
        <translation>查看剩下的第一個元素。</translation>
    </message>
    <message>
        <source>Add up the weights of the gaps and items left, in their order. Look at the first item at which the sum has reached half of their total, or at the last item if there is none.</source>
        <translation>依序累加剩下的空隙和元素的權重。加到哪個元素時首次達到總和的一半，就查看哪個；都沒達到，就查看最後一個元素。</translation>
    </message>
    <message>
        <source>A gap, an item, a gap, an item and a gap weigh 1, 2, 3, 3 and 1, or 10 in all. The sum is 3 at the first item and 9 at the second, so look at the second.</source>
        <translation>空隙、元素、空隙、元素、空隙的權重依序是 1、2、3、3、1，共 10。加到第一個元素是 3，加到第二個是 9，所以查看第二個。</translation>
    </message>
    <message>
        <source>For each item left, find the chances of “lower”, “correct” and “higher” from the weights of the gaps and items left. Its bits are the sum of −p × log₂p over these chances p. Look at the item with the most bits; in a tie, the first.</source>
        <translation>對剩下的每個元素，用剩下的空隙和元素的權重算出「更小」「猜中」「更大」的機率 p，把各個 −p × log₂p 相加，就是它的資訊量。查看資訊量最大的元素；相同時取最前面的。</translation>
    </message>
    <message>
        <source>The cost of a run of no items is 0. For any other run, try each item x in it: the cost of the run before x plus that of the run after x. The least such sum, plus the weights of the run&apos;s items and of the gaps in and around it, is its cost. Work from short runs to long ones. Look at the x that gives the cost of what is left; in a tie, the first.</source>
        <translation>沒有元素的區間，成本是 0。其他區間要逐一試其中的元素 x：把 x 前面和後面兩個區間的成本相加。取最小的和，再加上區間內各元素以及區間內和兩端各空隙的權重，就是它的成本。先算短區間，再算長區間。剩下的區間由哪個 x 得出成本，就查看哪個；相同時取最前面的。</translation>
    </message>
    <message>
        <source>One item that weighs 30, between gaps that weigh 10 and 20, costs 60.</source>
        <translation>一個元素的權重是 30，兩側空隙的權重是 10 和 20，成本就是 60。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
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
        <translation>（結尾）</translation>
    </message>
    <message>
        <source>Each item and each gap weighs 1.</source>
        <translation>每個元素和每個空隙的權重都是 1。</translation>
    </message>
    <message>
        <source>Each gap weighs 0.</source>
        <translation>每個空隙的權重都是 0。</translation>
    </message>
    <message>
        <source>Indices left</source>
        <translation>剩下的索引</translation>
    </message>
    <message>
        <source>Write the first item looked at on top. Under each item, the next one after “lower” goes to the left, and that after “higher” to the right. Draw a small square where no item is left.</source>
        <translation>最先查看的元素寫在最上面。每個元素下面，「更小」之後查看的寫在左邊，「更大」之後查看的寫在右邊。沒有元素可查時，畫一個小方塊。</translation>
    </message>
    <message>
        <source>A wrong guess costs its own value, and the right one is free. The score is the sum paid.</source>
        <translation>猜錯時，猜幾就付幾元；猜中不用付錢。付出的總數就是這一局的花費。</translation>
    </message>
    <message>
        <source>The cost of one number, or of none, is 0. For a longer run, try each x in it: x plus the larger of the costs of the run below x and the run above x. The least such sum is the run&apos;s cost. Work from short runs to long ones. Guess the x that gives the cost of what is left; in a tie, the lowest.</source>
        <translation>區間裡只有一個數或沒有數時，保底預算是 0。更長的區間要逐一試其中的數 x：用 x 加上左右兩個區間中較大的保底預算。最小的和就是這個區間的保底預算。先算短區間，再算長區間。剩下的區間由哪個 x 得出保底預算，就猜哪個；相同時取最小的。</translation>
    </message>
    <message>
        <source>The run 201–202 costs 201. For 201–203, x = 201 gives 201 + 202, x = 202 gives 202 + 0, and x = 203 gives 203 + 201. So it costs 202, and the guess is 202.</source>
        <translation>區間 201–202 的保底預算是 201。對於 201–203，x = 201 得 201 + 202，x = 202 得 202 + 0，x = 203 得 203 + 201。所以保底預算是 202，應該猜 202。</translation>
    </message>
    <message>
        <source>The secret is one of these items, each of which has a codeword of %1 bits. Question j asks for bit j of the secret&apos;s codeword, and is answered 0 or 1. Lies allowed in a game: %2. All the bits are asked for, in order, and the score is the number of questions.</source>
        <translation>謎底是下列選項之一，每個選項都有一個 %1 位的碼字。第 j 題問的是謎底碼字的第 j 位，回答 0 或 1。一局最多可以說謊 %2 次。每一位都依序問到，數一數一共問了幾次。</translation>
    </message>
    <message>
        <source>The secret is one of these items. A question parts the items left in two, and asks “Is it one of these?” of the side that holds the first item left, in the table&apos;s order. The game ends when one item is left, and the score is the number of questions.</source>
        <translation>謎底是下列選項之一。每次把剩下的選項分成兩邊，依表中順序排在最前的選項在哪邊，就指著哪邊問「是這些之一嗎？」。只剩一個選項時結束，數一數一共問了幾次。</translation>
    </message>
    <message>
        <source>The places of a codeword count from 1. Those that are no power of two (3, 5, 6, 7, 9…) hold the item&apos;s index in binary, highest bit first. Each other place is a check, set so that its group has an even number of 1s: 1 checks the places 1, 3, 5, 7, 9; 2 checks 2, 3, 6, 7, 10; 4 checks 4 to 7; 8 checks 8 to 10. To find a lie, add up the checks whose groups are odd. The sum is its place, or 0 if there is none.</source>
        <translation>碼字的位置從 1 數起。不是 2 的次方的位置（3、5、6、7、9……）依序放選項索引的二進位，高位在前。其餘位置是檢查位，要讓它那一組裡 1 的個數為偶數：1 檢查第 1、3、5、7、9 位；2 檢查第 2、3、6、7、10 位；4 檢查第 4 到 7 位；8 檢查第 8 到 10 位。找謊話時，哪些組是奇數，就把它們檢查位的位置相加，和就是謊話的位置；和為 0 就沒有謊話。</translation>
    </message>
    <message>
        <source>If the groups of the checks 1 and 2 are odd and no other, bit 3 is the lie.</source>
        <translation>如果只有檢查位 1 和 2 的兩組是奇數，第 3 位就是謊話。</translation>
    </message>
    <message>
        <source>Ask about the first half of the items left, rounded up.</source>
        <translation>問剩下選項的前一半，個數無條件進位。</translation>
    </message>
    <message>
        <source>With five items left, ask about the first three.</source>
        <translation>剩下五個選項時，問前三個。</translation>
    </message>
    <message>
        <source>Join the two lightest items or groups into a group that weighs their sum, again and again, until one is left. In a tie, take the oldest first: the items in the table&apos;s order, then the groups as they were made. Ask by undoing the joins, the last one first.</source>
        <translation>把權重最小的兩個選項或組合併成一組，權重相加，反覆進行，直到只剩一組。相同時先取最早的：先是選項，依表中順序；再是各組，依合併的先後。提問時把合併逐一拆開，最後合併的最先拆。</translation>
    </message>
    <message>
        <source>P, Q and R weigh 50, 20 and 40. Join Q and R, which weigh 60, then P and that group. So first part P from Q and R.</source>
        <translation>P、Q、R 的權重是 50、20、40。先合併 Q 和 R，權重為 60，再把 P 和這一組合併。所以第一題把 P 和 Q、R 分開。</translation>
    </message>
    <message>
        <source>Rank the items left, heaviest first; in a tie, in the table&apos;s order. Cut the ranking at the first place where the two sides weigh most alike.</source>
        <translation>把剩下的選項依權重由大到小排好，相同時依表中順序。在兩邊權重最接近的地方切開；有好幾處時取最前面的。</translation>
    </message>
    <message>
        <source>Weights of 40, 30, 20 and 10 are cut after the first: 40 against 60 is more alike than 70 against 30.</source>
        <translation>權重是 40、30、20、10 時，在第一個後面切開：40 對 60 比 70 對 30 更接近。</translation>
    </message>
    <message>
        <source>Part the heaviest item left from the rest; in a tie, the first in the table.</source>
        <translation>把剩下權重最大的選項和其餘的分開；相同時取表中最前面的。</translation>
    </message>
    <message>
        <source>Each item weighs 1.</source>
        <translation>每個選項的權重都是 1。</translation>
    </message>
    <message>
        <source>Is it one of</source>
        <translation>是這些之一嗎</translation>
    </message>
    <message>
        <source>Write the first question at the top. Under each question, what follows “yes” goes to the left, and what follows “no” to the right. End each path in its item.</source>
        <translation>第一題寫在最上面。每一題下面，答「是」往左，答「否」往右。每條路的末端寫上選項。</translation>
    </message>
    <message>
        <source>The secret is one of the words below. A guess gets a mark for each place: G where it agrees with the secret; then, from the left, Y while the secret has that symbol to spare; else -. For the secret PQRS, the guess QQPT gets -GY-.</source>
        <translation>謎底是下列詞之一。每猜一次，每個位置得到一個標記：與謎底相同的記 G；其餘從左往右，謎底裡還有這個字沒用掉就記 Y；否則記 -。例如謎底是 PQRS，猜 QQPT 得到 -GY-。</translation>
    </message>
    <message>
        <source>The first guess is always %1.</source>
        <translation>第一次總是猜 %1。</translation>
    </message>
    <message>
        <source>A word fits if, as the secret, it would have given all the answers so far.</source>
        <translation>如果一個詞當謎底時會得到目前所有的回答，就說它符合。</translation>
    </message>
    <message>
        <source>Try every listed word as the guess, and sort the words that fit into parts by the answer that each would give.</source>
        <translation>把列出的每個詞都試著猜一遍，按會得到的回答給符合的詞分組。</translation>
    </message>
    <message>
        <source>In a tie, prefer a word that fits, and then the first listed.</source>
        <translation>一樣好時，先取符合的詞，再取排在前面的。</translation>
    </message>
    <message>
        <source>Guess the first listed word that fits.</source>
        <translation>猜列出的詞中第一個符合的。</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>詞表</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This tree has more than %1 nodes, too many to be of use. Choose a smaller game or fewer levels.</source>
        <translation>這棵樹的節點超過 %1 個，多得無法閱讀。請縮小遊戲規模或減少層數。</translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>There is not enough memory for that. Try a smaller game.</source>
        <translation>記憶體不足。請縮小遊戲規模再試。</translation>
    </message>
    <message>
        <source>That could not be worked out: %1</source>
        <translation>無法完成計算：%1</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The browser&apos;s storage for this site is full or turned off.</source>
        <translation>瀏覽器給這個網站的儲存空間已滿，或已停用。</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>%1×10¹²</source>
        <translation>%1 兆</translation>
    </message>
    <message>
        <source>%1×10⁸</source>
        <translation>%1 億</translation>
    </message>
    <message>
        <source>%1×10⁴</source>
        <translation>%1 萬</translation>
    </message>
</context>
<context>
    <name>HistogramMaker</name>
    <message>
        <source>%1, in groups of %2</source>
        <translation>%1（組距 %2）</translation>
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
        <translation>最差情況：%1</translation>
    </message>
</context>
<context>
    <name>HistogramTable</name>
    <message>
        <source>%1 beats %2: %3</source>
        <translation>%1 勝 %2：%3 局</translation>
    </message>
    <message numerus="yes">
        <source>%1 tie(s)</source>
        <translation>
            <numerusform>平手 %1 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Each secret in turn ignores the odds: all count alike.</source>
        <translation>逐一輪流時不考慮機率，每個謎底一視同仁。</translation>
    </message>
    <message>
        <source>The adversary answers in these games too, so only chance can vary a score.</source>
        <translation>這些局也由刁難人的對手回答，所以只有隨機才會讓成績不同。</translation>
    </message>
    <message>
        <source>average of all</source>
        <translation>總平均</translation>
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
        <translation>━ 理論值</translation>
    </message>
    <message>
        <source>worst seen</source>
        <translation>實測最差</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>最差</translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>圖片已複製到剪貼簿。</translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>It must be an object in { } braces.</source>
        <translation>這裡必須是用 { } 括起來的物件。</translation>
    </message>
    <message>
        <source>There is no such key. Use one of: %1.</source>
        <translation>沒有這個鍵。可使用：%1。</translation>
    </message>
    <message>
        <source>It must be a list in [ ] brackets.</source>
        <translation>這裡必須是用 [ ] 括起來的陣列。</translation>
    </message>
    <message>
        <source>It must be text in quotation marks.</source>
        <translation>這裡必須是加引號的文字。</translation>
    </message>
    <message>
        <source>It must be true or false, without quotation marks.</source>
        <translation>這裡必須是 true 或 false，不加引號。</translation>
    </message>
    <message>
        <source>It must be a number, without quotation marks.</source>
        <translation>這裡必須是一個數，不加引號。</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2, without quotation marks.</source>
        <translation>這裡必須是 %1 到 %2 之間的整數，不加引號。</translation>
    </message>
    <message>
        <source>So long a number loses digits. Put it in quotation marks.</source>
        <translation>這麼長的數會失去精確度。請加上引號。</translation>
    </message>
    <message>
        <source>The key “%1” is missing. %2</source>
        <translation>缺少鍵「%1」。%2</translation>
    </message>
    <message>
        <source>The key “%1” is wrong. %2</source>
        <translation>鍵「%1」有誤。%2</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>不能是「%1」。可選擇：%2。</translation>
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
        <translation>前進一步；放映時同 Page Down</translation>
    </message>
    <message>
        <source>Go back; as Page Up while presenting</source>
        <translation>後退一步；放映時同 Page Up</translation>
    </message>
    <message>
        <source>Next step or scene of the lesson</source>
        <translation>課程的下一步或下一個場景</translation>
    </message>
    <message>
        <source>Previous step or scene</source>
        <translation>上一步或上一個場景</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到開頭</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到結尾</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Start or pause the repeated games</source>
        <translation>開始或暫停多局統計</translation>
    </message>
    <message>
        <source>Step through the working, or the game again</source>
        <translation>在推算過程和遊戲之間切換</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>取消復原</translation>
    </message>
    <message>
        <source>New game, or “no” when the class is asked yes or no</source>
        <translation>再來一局；全班回答是非題時表示「否」</translation>
    </message>
    <message>
        <source>A new game. Ctrl+Z brings the last one back.</source>
        <translation>已開始新的一局。按 Ctrl+Z 可找回上一局。</translation>
    </message>
    <message>
        <source>Answer “%1”</source>
        <translation>回答「%1」</translation>
    </message>
    <message>
        <source>Answer “higher” or “yes”; raise the guess in your own tree</source>
        <translation>回答「更大」或「是」；自己建樹時把猜的數調大</translation>
    </message>
    <message>
        <source>Answer “lower” or “no”; lower the guess in your own tree</source>
        <translation>回答「更小」或「否」；自己建樹時把猜的數調小</translation>
    </message>
    <message>
        <source>Enlarge the candidates</source>
        <translation>放大候選答案</translation>
    </message>
    <message>
        <source>Enlarge the tree, or the growth chart</source>
        <translation>放大決策樹或成長曲線</translation>
    </message>
    <message>
        <source>Enlarge the entropy chart</source>
        <translation>放大資訊量圖</translation>
    </message>
    <message>
        <source>Enlarge the histogram</source>
        <translation>放大直方圖</translation>
    </message>
    <message>
        <source>Enlarge the rule</source>
        <translation>放大演算法</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Stop presenting, or put the panel back</source>
        <translation>結束放映，或還原面板</translation>
    </message>
    <message>
        <source>Blank the screen while presenting</source>
        <translation>放映時讓畫面變黑</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>縮小文字</translation>
    </message>
    <message>
        <source>Text of the usual size</source>
        <translation>恢復文字大小</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>使用手冊</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Tab moves from control to control, and Esc leaves them. In the tree, the arrow keys move, Enter goes there, F folds or unfolds, + and − zoom, and 0 fits. In the cost table the arrow keys pick a cell.</source>
        <translation>Tab 在各控制項之間移動，Esc 離開控制項。在決策樹中，方向鍵移動，Enter 跳到該處，F 收合或展開，+ 和 − 縮放，0 顯示全圖。在花費表中，用方向鍵選擇格子。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按鍵</translation>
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
        <translation>你的猜測</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜測</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候選答案</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Guesswork does not have the language “%1”. Choose one of: %2.</source>
        <translation>Guesswork 不支援語言「%1」。可選擇：%2。</translation>
    </message>
</context>
<context>
    <name>LessonHandout</name>
    <message>
        <source>Scene %1: %2</source>
        <translation>場景 %1：%2</translation>
    </message>
    <message>
        <source>A lesson</source>
        <translation>一堂課</translation>
    </message>
</context>
<context>
    <name>LiarGame</name>
    <message>
        <source>The liar</source>
        <translation>說謊者</translation>
    </message>
    <message>
        <source>lies allowed: %1</source>
        <translation>允許說謊 %1 次</translation>
    </message>
    <message>
        <source>lie chance %1</source>
        <translation>說謊機率 %1</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n answer(s) may be false.</source>
        <translation>
            <numerusform>回答時最多可以說 %n 次謊。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Yes, greater than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>「是，比 %1 大」，還剩 %2 個數。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“No, not greater than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>「不，不比 %1 大」，還剩 %2 個數。</numerusform>
        </translation>
    </message>
    <message>
        <source>No answer was a lie.</source>
        <translation>這一局沒有說謊。</translation>
    </message>
    <message numerus="yes">
        <source>The lie(s) came at question(s) %1.</source>
        <translation>
            <numerusform>第 %1 個回答是謊話。</numerusform>
        </translation>
    </message>
    <message>
        <source>More lies than agreed cannot always be noticed.</source>
        <translation>要是說謊超過約定的次數，就不一定能發現了。</translation>
    </message>
    <message numerus="yes">
        <source>Whatever the number is, these answers hold more than %n lie(s): %1.</source>
        <translation>
            <numerusform>不管謎底是多少，這些回答裡說謊都超過了 %n 次：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>volume</source>
        <translation>體積</translation>
    </message>
    <message>
        <source>The volume counts each number once for each way in which the lies could fall.</source>
        <translation>「謎底＋在哪幾題說謊」還有多少種可能，叫作「體積」。</translation>
    </message>
    <message>
        <source>repeat until one number is left</source>
        <translation>重複，直到只剩一個數</translation>
    </message>
    <message>
        <source>g ← %1</source>
        <translation>g ← %1</translation>
    </message>
    <message>
        <source>if yes: one more lie for each x ≤ %1</source>
        <translation>若答「是」：x ≤ %1 各記一次謊</translation>
    </message>
    <message>
        <source>if no:  one more lie for each x &gt; %1</source>
        <translation>若答「否」：x &gt; %1 各記一次謊</translation>
    </message>
    <message>
        <source>drop each x with lies &gt; %1</source>
        <translation>排除記謊次數 &gt; %1 的 x</translation>
    </message>
    <message>
        <source>The numbers that do not fit it go one step down.</source>
        <translation>和回答對不上的數，都往下一階。</translation>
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
        <translation>正在計算策略…</translation>
    </message>
    <message>
        <source>The answer to %1 is “%2”.</source>
        <translation>猜 %1，回答是「%2」。</translation>
    </message>
    <message>
        <source>“%1” would not choose it here.</source>
        <translation>「%1」在這裡不會這樣選。</translation>
    </message>
    <message>
        <source>Only %1 is left, and it still has to be guessed.</source>
        <translation>只剩 %1 了，不過還得猜一次才算猜中。</translation>
    </message>
    <message>
        <source>%1 was already ruled out: the guess counts, but its answer teaches nothing.</source>
        <translation>%1 早就排除了：白猜一次，得不到新資訊。</translation>
    </message>
    <message>
        <source>Each bar is the share of the games that ended with that score.</source>
        <translation>長條越高，這種結果出現的局數越多。</translation>
    </message>
    <message>
        <source>Equal steps to the right multiply the number of secrets by the same factor.</source>
        <translation>橫軸每往右走同樣一段，謎底的個數就乘以同樣的倍數。</translation>
    </message>
    <message>
        <source>The lower a line stays, the better its strategy copes with a larger game.</source>
        <translation>線越低，表示規模變大時，這種策略越省事。</translation>
    </message>
    <message>
        <source>The adversary holds no secret: it gives whichever answer hurts most.</source>
        <translation>對手根本沒決定謎底：怎麼回答最刁難人，就怎麼回答。</translation>
    </message>
    <message>
        <source>answer %1 should be “%2”, not “%3”</source>
        <translation>第 %1 次回答應為「%2」，而不是「%3」</translation>
    </message>
    <message>
        <source>With the secret %1, %2.</source>
        <translation>既然謎底是 %1，那麼%2。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>What will the AI try next?</source>
        <translation>電腦下一步會猜什麼？</translation>
    </message>
    <message>
        <source>Press Space to begin.</source>
        <translation>按空白鍵開始。</translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation>預測對了！</translation>
    </message>
    <message>
        <source>You predicted %1, which was already ruled out.</source>
        <translation>大家預測的 %1 早就排除了。</translation>
    </message>
    <message>
        <source>You predicted %1.</source>
        <translation>大家預測的是 %1。</translation>
    </message>
    <message>
        <source>You predicted %1, worth %2 bits.</source>
        <translation>大家預測的是 %1，期望資訊量 %2 位元。</translation>
    </message>
    <message>
        <source>The adversary had no worse answer to give.</source>
        <translation>對手挑了最不利的回答。</translation>
    </message>
    <message>
        <source>The odds gave that answer no chance at all.</source>
        <translation>依設定的機率分布，這個回答本來不會出現。</translation>
    </message>
    <message>
        <source>That answer had a chance of %1: a surprise of %2 bits.</source>
        <translation>這個回答的機率是 %1，意外度是 %2 位元。</translation>
    </message>
</context>
<context>
    <name>NoisyGame</name>
    <message>
        <source>This tree has no end, since any answer may be wrong. Choose how many levels to show, as in --depth 4.</source>
        <translation>每個回答都可能出錯，所以這棵樹沒有盡頭。請指定層數，例如 --depth 4。</translation>
    </message>
    <message>
        <source>from games played, with even odds</source>
        <translation>模擬估計，機率均等</translation>
    </message>
    <message>
        <source>That has a chance of %1, the nearest to half.</source>
        <translation>機率是 %1，最接近一半。</translation>
    </message>
    <message>
        <source>That has a chance of %1, the nearest to half, so it promises the most: %2 bits.</source>
        <translation>機率是 %1，最接近一半，所以期望資訊量最大：%2 位元。</translation>
    </message>
    <message>
        <source>“Yes” leads by only %1 here, so ask again.</source>
        <translation>這裡「是」只比「否」多 %1 次，所以再問一遍。</translation>
    </message>
    <message>
        <source>“No” leads by only %1 here, so ask again.</source>
        <translation>這裡「否」只比「是」多 %1 次，所以再問一遍。</translation>
    </message>
    <message>
        <source>Noisy answers</source>
        <translation>有雜訊的回答</translation>
    </message>
    <message>
        <source>The chance of each number</source>
        <translation>每個數的機率</translation>
    </message>
    <message>
        <source>noise %1</source>
        <translation>雜訊 %1</translation>
    </message>
    <message>
        <source>confidence %1</source>
        <translation>信心水準 %1</translation>
    </message>
    <message>
        <source>Each answer is wrong with a chance of %1.</source>
        <translation>每個回答都有 %1 的機率出錯。</translation>
    </message>
    <message>
        <source>“Yes” takes the chance of “greater than %1” from %2 to %3.</source>
        <translation>回答「是」，「比 %1 大」的機率從 %2 變成 %3。</translation>
    </message>
    <message>
        <source>“No” takes the chance of “at most %1” from %2 to %3.</source>
        <translation>回答「否」，「不比 %1 大」的機率從 %2 變成 %3。</translation>
    </message>
    <message>
        <source>Nothing is ruled out.</source>
        <translation>哪個數都還不能排除。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is named after %2 question(s).</source>
        <translation>
            <numerusform>問了 %2 次，認定是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its chance is %1, so it may be wrong.</source>
        <translation>把握是 %1，仍有可能猜錯。</translation>
    </message>
    <message>
        <source>And it is: the secret was %1.</source>
        <translation>這次真的錯了：謎底是 %1。</translation>
    </message>
    <message>
        <source>This time it is right.</source>
        <translation>這次對了。</translation>
    </message>
    <message numerus="yes">
        <source>It is right, despite %1 wrong answer(s).</source>
        <translation>
            <numerusform>雖然有 %1 個回答是錯的，還是猜對了。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has %2 bits to go</source>
        <translation>%1：剩餘熵 %2 位元</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>通道容量</translation>
    </message>
    <message>
        <source>The capacity is the most that an answer can teach through the noise.</source>
        <translation>有雜訊時，一次回答最多能帶來的資訊量，叫作「通道容量」。</translation>
    </message>
    <message>
        <source>repeat until some P(x) ≥ %1</source>
        <translation>重複，直到某個 P(x) ≥ %1</translation>
    </message>
    <message>
        <source>g ← %1</source>
        <translation>g ← %1</translation>
    </message>
    <message>
        <source>if yes: P(x) × %2 for each x ≤ %1</source>
        <translation>若答「是」：x ≤ %1 的 P(x) × %2</translation>
    </message>
    <message>
        <source>if no:  P(x) × %2 for each x &gt; %1</source>
        <translation>若答「否」：x &gt; %1 的 P(x) × %2</translation>
    </message>
    <message>
        <source>rescale P to add up to 1</source>
        <translation>把 P 正規化，使總和為 1</translation>
    </message>
    <message>
        <source>The noise must be from 0 to under 50%. Write it like 10% or 0.1.</source>
        <translation>雜訊必須不小於 0 且小於 50%。請寫成 10% 或 0.1 這樣。</translation>
    </message>
    <message>
        <source>The confidence must be over 50% and under 100%. Write it like 99% or 0.99.</source>
        <translation>信心水準必須大於 50% 且小於 100%。請寫成 99% 或 0.99 這樣。</translation>
    </message>
    <message>
        <source>This game has no adversary: with no limit on wrong answers, it would never end. Use a hidden number.</source>
        <translation>這個遊戲不能由對手來答：出錯的次數不限，遊戲會永遠結束不了。請改用電腦藏好的數。</translation>
    </message>
    <message>
        <source>With no noise, no answer can be wrong. Set a noise above 0.</source>
        <translation>沒有雜訊時，回答不會出錯。請把雜訊設為大於 0。</translation>
    </message>
    <message>
        <source>A game would take about %1 questions, and the limit is %2. Choose less noise or a smaller range.</source>
        <translation>一局大約要問 %1 次，而上限是 %2 次。請降低雜訊或縮小範圍。</translation>
    </message>
    <message>
        <source>“%1” would take about %2 questions, and the limit is %3. Choose less noise or another strategy.</source>
        <translation>「%1」大約要問 %2 次，而上限是 %3 次。請降低雜訊或換一種策略。</translation>
    </message>
    <message>
        <source>That is the middle, and neither answer leads there yet.</source>
        <translation>這是正中間，「是」和「否」在這裡還不分上下。</translation>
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
        <translation>還剩 %1 個</translation>
    </message>
    <message>
        <source>higher than</source>
        <translation>大於</translation>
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
        <translation>沒有密碼符合所有回答。</translation>
    </message>
    <message>
        <source>Every code is a square; the filled ones still fit.</source>
        <translation>一格是一個密碼，實心的還沒排除。</translation>
    </message>
    <message>
        <source>A sample of the codes that still fit.</source>
        <translation>還沒排除的密碼（抽樣）。</translation>
    </message>
    <message>
        <source>All the codes that still fit.</source>
        <translation>還沒排除的密碼都在這裡。</translation>
    </message>
    <message>
        <source>%1 codes in all</source>
        <translation>共 %1 個密碼</translation>
    </message>
    <message>
        <source>about %1 bits to go</source>
        <translation>剩餘熵約 %1 位元</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>the lowest number (default: 1)</source>
        <translation>最小的數（預設：1）</translation>
    </message>
    <message>
        <source>the highest number (default: 100)</source>
        <translation>最大的數（預設：100）</translation>
    </message>
    <message>
        <source>the items: numbers or words</source>
        <translation>項目：數字或詞語</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>ant, bee, cat…</source>
        <translation>ant, bee, cat…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜尋</translation>
    </message>
    <message>
        <source>code: 1 to 8 (default: 4)</source>
        <translation>code：1 到 8（預設：4）</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>位數</translation>
    </message>
    <message>
        <source>code: 2 to 12 (default: 6)</source>
        <translation>code：2 到 12（預設：6）</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>顏色數</translation>
    </message>
    <message>
        <source>Digits</source>
        <translation>數字個數</translation>
    </message>
    <message>
        <source>code: no symbol twice</source>
        <translation>code：各位不重複</translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation>珠璣妙算</translation>
    </message>
    <message>
        <source>Bulls and Cows</source>
        <translation>幾A幾B</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>極小化極大</translation>
    </message>
    <message>
        <source>x with the smallest largest part</source>
        <translation>最差情況剩得最少的 x</translation>
    </message>
    <message>
        <source>Most parts</source>
        <translation>分組最多</translation>
    </message>
    <message>
        <source>x with the most parts</source>
        <translation>分組最多的 x</translation>
    </message>
    <message>
        <source>Expected size</source>
        <translation>平均剩餘最少</translation>
    </message>
    <message>
        <source>x with least Σ part²</source>
        <translation>使 Σ 每組個數² 最小的 x</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>any code that fits</source>
        <translation>任選一個未排除的密碼</translation>
    </message>
    <message>
        <source>First that fits</source>
        <translation>限制傳播</translation>
    </message>
    <message>
        <source>lowest code that fits</source>
        <translation>未排除的最小密碼</translation>
    </message>
    <message>
        <source>Genetic algorithm</source>
        <translation>基因演算法</translation>
    </message>
    <message>
        <source>breed codes until one fits</source>
        <translation>演化出符合回答的密碼</translation>
    </message>
    <message>
        <source>Best mean</source>
        <translation>平均最佳</translation>
    </message>
    <message>
        <source>x with the least mean</source>
        <translation>平均次數最少的 x</translation>
    </message>
    <message>
        <source>Binary search</source>
        <translation>二分搜尋</translation>
    </message>
    <message>
        <source>any of %1 … %2</source>
        <translation>%1 … %2 中任選一個</translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation>由小往大猜</translation>
    </message>
    <message>
        <source>low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Least information</source>
        <translation>資訊量最小</translation>
    </message>
    <message>
        <source>x with the fewest bits</source>
        <translation>資訊量最小的 x</translation>
    </message>
    <message>
        <source>Weighted median</source>
        <translation>加權中位數</translation>
    </message>
    <message>
        <source>first x with P(≤ x) ≥ ½</source>
        <translation>使 P(≤ x) ≥ ½ 的最小 x</translation>
    </message>
    <message>
        <source>least-mean root of %1 … %2</source>
        <translation>%1 … %2 的最佳根節點</translation>
    </message>
    <message>
        <source>Your own tree</source>
        <translation>自己建的樹</translation>
    </message>
    <message>
        <source>the tree&apos;s node for %1 … %2</source>
        <translation>樹中 %1 … %2 的節點</translation>
    </message>
    <message>
        <source>Most information</source>
        <translation>資訊量最大</translation>
    </message>
    <message>
        <source>x with the most bits</source>
        <translation>資訊量最大的 x</translation>
    </message>
    <message>
        <source>liar, twenty: how often it lies while it may (default: 0.25)</source>
        <translation>liar、twenty：還能說謊時說謊的機率（預設：0.25）</translation>
    </message>
    <message>
        <source>Lie chance</source>
        <translation>說謊機率</translation>
    </message>
    <message>
        <source>liar, twenty, noisy: answer falsely at these questions, counted from 1</source>
        <translation>liar、twenty、noisy：對這幾個問題給出錯誤的回答，從 1 數起</translation>
    </message>
    <message>
        <source>Table of means</source>
        <translation>平均次數表</translation>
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
        <translation>liar：每局最多說謊幾次，0 到 3（預設：1）</translation>
    </message>
    <message>
        <source>Lies</source>
        <translation>說謊次數</translation>
    </message>
    <message>
        <source>Halve the volume</source>
        <translation>平分體積</translation>
    </message>
    <message>
        <source>g that most nearly halves the volume</source>
        <translation>把體積分得最平均的 g</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>重複提問</translation>
    </message>
    <message>
        <source>Best worst case</source>
        <translation>最差情況最佳</translation>
    </message>
    <message>
        <source>g with the best worst case</source>
        <translation>最差情況次數最少的 g</translation>
    </message>
    <message>
        <source>how many items: 10, 20, 30… (default: 15)</source>
        <translation>元素個數，元素為 10、20、30……（預設：15）</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>the weights of the gaps, where an absent target falls</source>
        <translation>各空隙的權重；不在串列中的目標就落在空隙裡</translation>
    </message>
    <message>
        <source>Weights of the gaps</source>
        <translation>空隙的權重</translation>
    </message>
    <message>
        <source>never absent</source>
        <translation>目標總在串列中</translation>
    </message>
    <message>
        <source>Linear search</source>
        <translation>循序搜尋</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>最佳二元搜尋樹</translation>
    </message>
    <message>
        <source>best root of %1 … %2</source>
        <translation>%1 … %2 的最佳根節點</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>雜訊</translation>
    </message>
    <message>
        <source>noisy: the chance that an answer is wrong (default: 0.1)</source>
        <translation>noisy：回答出錯的機率（預設：0.1）</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>信心水準</translation>
    </message>
    <message>
        <source>noisy: the chance at which a number is named (default: 0.99)</source>
        <translation>noisy：一個數的機率達到多少就認定它（預設：0.99）</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>貝氏推論</translation>
    </message>
    <message>
        <source>x with P(&gt; x) nearest half</source>
        <translation>P(&gt; x) 最接近一半的 x</translation>
    </message>
    <message>
        <source>the midpoint with the least lead</source>
        <translation>「是」「否」相差最少的中點</translation>
    </message>
    <message>
        <source>Cost table</source>
        <translation>花費表</translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation>最省錢</translation>
    </message>
    <message>
        <source>x with least x + max(left, right)</source>
        <translation>使 x + max(左, 右) 最小的 x</translation>
    </message>
    <message>
        <source>Fewest guesses on average</source>
        <translation>平均次數最少</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>同位檢查</translation>
    </message>
    <message>
        <source>English letters</source>
        <translation>英文字母</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>合併</translation>
    </message>
    <message>
        <source>Any yes/no question</source>
        <translation>任意是非題</translation>
    </message>
    <message>
        <source>Catch the lie</source>
        <translation>識破謊話</translation>
    </message>
    <message>
        <source>twenty: 0 or 1 (default: 0)</source>
        <translation>twenty：0 或 1（預設：0）</translation>
    </message>
    <message>
        <source>Huffman</source>
        <translation>霍夫曼</translation>
    </message>
    <message>
        <source>top split of Huffman&apos;s tree</source>
        <translation>霍夫曼樹根的一個分支</translation>
    </message>
    <message>
        <source>Fano</source>
        <translation>范諾</translation>
    </message>
    <message>
        <source>most even cut, likeliest first</source>
        <translation>依機率排序，盡量平分</translation>
    </message>
    <message>
        <source>First half</source>
        <translation>前一半</translation>
    </message>
    <message>
        <source>first half of what is left</source>
        <translation>剩餘選項的前一半</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>逐一問</translation>
    </message>
    <message>
        <source>likeliest item left</source>
        <translation>機率最大的剩餘選項</translation>
    </message>
    <message>
        <source>Hamming</source>
        <translation>漢明</translation>
    </message>
    <message>
        <source>items alike in bit j</source>
        <translation>第 j 位相同的選項</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>The lesson as slides…</source>
        <translation>把這堂課存成投影片…</translation>
    </message>
    <message>
        <source>The teacher&apos;s notes…</source>
        <translation>教師備忘稿…</translation>
    </message>
    <message>
        <source>The lesson&apos;s questions and their key…</source>
        <translation>這堂課的題目和參考答案…</translation>
    </message>
    <message>
        <source>Homework as a web page…</source>
        <translation>作業網頁…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>網頁 (*.html)</translation>
    </message>
    <message>
        <source>A number: the worst case</source>
        <translation>填數字：最差情況</translation>
    </message>
    <message>
        <source>A number: the average</source>
        <translation>填數字：平均值</translation>
    </message>
    <message>
        <source>A number: this game&apos;s score</source>
        <translation>填數字：這一局的次數或花費</translation>
    </message>
    <message>
        <source>A number: how many are left</source>
        <translation>填數字：還剩幾個</translation>
    </message>
    <message>
        <source>A number: the bits left</source>
        <translation>填數字：剩餘熵</translation>
    </message>
    <message>
        <source>A number: the guess&apos;s information</source>
        <translation>填數字：這一步的資訊量</translation>
    </message>
    <message>
        <source>A number: the secret</source>
        <translation>填數字：謎底</translation>
    </message>
    <message>
        <source>A number: which answer was false</source>
        <translation>填數字：第幾個回答是假的</translation>
    </message>
    <message>
        <source>A choice</source>
        <translation>選擇題</translation>
    </message>
    <message>
        <source>The next guess</source>
        <translation>下一步猜什麼</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>這個程式</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>顏色組合</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>我的一局</translation>
    </message>
    <message>
        <source>Common English</source>
        <translation>常用英語單字</translation>
    </message>
    <message>
        <source>Five-digit primes</source>
        <translation>五位質數</translation>
    </message>
    <message>
        <source>word: the secrets; or common (default), or primes</source>
        <translation>word：謎底的詞表；也可以是 common（預設）或 primes</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>詞表</translation>
    </message>
    <message>
        <source>Words of one length, in any script. Type or paste them, one to a line, perhaps with a weight beside each.</source>
        <translation>長度相同的詞，任何文字都可以。每列輸入或貼上一個，旁邊可以寫上權重。</translation>
    </message>
    <message>
        <source>word: further words to guess, which are never the secret</source>
        <translation>word：另外可以猜、但不會是謎底的詞</translation>
    </message>
    <message>
        <source>Further guesses</source>
        <translation>另可猜的詞</translation>
    </message>
    <message>
        <source>Words that a strategy may guess, and that are never the secret. This may stay empty.</source>
        <translation>策略可以猜、但不會是謎底的詞。可以留空。</translation>
    </message>
    <message>
        <source>word: every strategy opens with it</source>
        <translation>word：所有策略都先猜這個詞</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>開局詞</translation>
    </message>
    <message>
        <source>any word that fits</source>
        <translation>任何符合的詞</translation>
    </message>
    <message>
        <source>First word that fits</source>
        <translation>第一個符合的詞</translation>
    </message>
    <message>
        <source>first word that fits</source>
        <translation>第一個符合的詞</translation>
    </message>
    <message>
        <source>Safest guess</source>
        <translation>最保險</translation>
    </message>
    <message>
        <source>Most answers</source>
        <translation>回答種類最多</translation>
    </message>
    <message>
        <source>Fewest left</source>
        <translation>剩得最少</translation>
    </message>
    <message>
        <source>Breeding codes</source>
        <translation>讓密碼演化</translation>
    </message>
    <message>
        <source>Best on average</source>
        <translation>平均最快</translation>
    </message>
    <message>
        <source>Halving</source>
        <translation>每次減半</translation>
    </message>
    <message>
        <source>Halve the chances</source>
        <translation>平分可能性</translation>
    </message>
    <message>
        <source>Even split</source>
        <translation>盡量平分</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>由左往右找</translation>
    </message>
    <message>
        <source>A number of my own</source>
        <translation>填數字：自訂的數</translation>
    </message>
    <message>
        <source>A whole game, with a goal</source>
        <translation>完整的一局，有目標次數</translation>
    </message>
    <message>
        <source>A vote, with no right answer</source>
        <translation>投票（沒有正確答案）</translation>
    </message>
    <message>
        <source>An estimate, with no right answer</source>
        <translation>估計（沒有正確答案）</translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation>記憶體不足，無法產生這麼大的圖片。</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation>圖片的檔名必須以 .png、.svg 或 .pdf 結尾。</translation>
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
        <translation>%1：回答有誤</translation>
    </message>
    <message>
        <source>gained %1 of %2 bits</source>
        <translation>共需 %2 位元，已得 %1</translation>
    </message>
    <message>
        <source>▲ capacity: %1 × %2 = %3</source>
        <translation>▲ 通道容量：%1 × %2 = %3</translation>
    </message>
    <message>
        <source>highest chance %1</source>
        <translation>最高機率 %1</translation>
    </message>
    <message>
        <source>likeliest: %1, at %2</source>
        <translation>最可能是 %1，機率 %2</translation>
    </message>
</context>
<context>
    <name>ProgramPage</name>
    <message>
        <source>Programs</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>%1 page</source>
        <translation>%1頁</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>A browser cannot run programs. Use Guesswork for Windows or Linux for that.</source>
        <translation>瀏覽器無法執行程式。請改用 Windows 或 Linux 版的 Guesswork。</translation>
    </message>
</context>
<context>
    <name>QuestionSheet</name>
    <message>
        <source>This lesson has no checked question that can be answered on paper. Add one, or save the lesson as slides.</source>
        <translation>這堂課沒有能在紙上作答的批改題。請新增一題，或把這堂課存成投影片。</translation>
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
        <translation>學生猜的</translation>
    </message>
    <message>
        <source>a guess off the strategy</source>
        <translation>不是策略選的</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>guess ← %1</source>
        <translation>猜測 ← %1</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>猜測</translation>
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
w 是搜尋到 i … j 的機率。</translation>
    </message>
    <message>
        <source>%1 = %2: the chance of this gap</source>
        <translation>%1 = %2：這個空隙的機率</translation>
    </message>
    <message>
        <source>A gap has no root to choose: %1 is its chance, %2.</source>
        <translation>空隙沒有根可選：%1 就是它的機率 %2。</translation>
    </message>
    <message>
        <source>For %1, the root %2 adds the least to the mean: %3.</source>
        <translation>範圍是 %1 時，以 %2 為根最好，平均次數只增加 %3。</translation>
    </message>
    <message>
        <source>For the whole, the root %1 gives the least mean: %2.</source>
        <translation>對於整個範圍，以 %1 為根平均次數最少：%2。</translation>
    </message>
    <message>
        <source>The table counts a gap as one more look; the score, %1, does not.</source>
        <translation>表裡把落到空隙也算作一次查看；遊戲裡不算，所以平均是 %1 次。</translation>
    </message>
    <message>
        <source>The table of means belongs to the strategy “Best mean”, with 1 to %1 items.</source>
        <translation>只有求最佳二元搜尋樹的策略才有平均次數表，且限 1 到 %1 項。</translation>
    </message>
    <message>
        <source>Each cell is the least that its interval can add to the mean.</source>
        <translation>每一格表示：這個區間至少讓平均次數增加多少。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>The settings cannot be kept for next time. %1</source>
        <translation>設定無法保留到下次。%1</translation>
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
        <translation>%1，未依比例</translation>
    </message>
    <message>
        <source>%1: a lie</source>
        <translation>%1：謊話</translation>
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
            <numerusform>說謊 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 number(s)</source>
        <translation>
            <numerusform>%1 個數</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>volume bound: worst case ≥ %n more</source>
        <translation>
            <numerusform>最差至少還要問 %n 次（體積下界）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TeacherNotes</name>
    <message>
        <source>Teacher&apos;s notes: %1</source>
        <translation>教師備忘稿：%1</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教師備忘稿</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n 個場景</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n 分鐘</numerusform>
        </translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>教學目標</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備忘</translation>
    </message>
    <message>
        <source>Scene %1</source>
        <translation>場景 %1</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>正確答案</translation>
    </message>
    <message>
        <source>At the reveal</source>
        <translation>揭曉時</translation>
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
        <translation>「%1」是資料夾。請指定一個檔案。</translation>
    </message>
    <message>
        <source>There is no file “%1”. Check its name and folder.</source>
        <translation>找不到檔案「%1」。請檢查名稱和所在的資料夾。</translation>
    </message>
    <message>
        <source>“%1” cannot be read (%2). Check that you may open it.</source>
        <translation>無法讀取「%1」（%2）。請確認你有權限開啟它。</translation>
    </message>
    <message>
        <source>“%1” is larger than %2 MB. Choose a smaller file.</source>
        <translation>「%1」超過 %2 MB。請選一個較小的檔案。</translation>
    </message>
    <message>
        <source>“%1” is a device or a pipe. Name a file.</source>
        <translation>「%1」是裝置或管道。請指定一個檔案。</translation>
    </message>
    <message>
        <source>“%1” cannot be written (%2). Choose another folder or name.</source>
        <translation>無法寫入「%1」（%2）。請換一個資料夾或名稱。</translation>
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
        <translation>第 %1 行有註解，而 JSON 不允許註解。請刪除它。</translation>
    </message>
    <message>
        <source>Line %1 has the sign %2 outside quotation marks. Use only the plain signs &quot; , : and spaces there.</source>
        <translation>第 %1 行的引號之外有符號 %2。那裡只能用半形的 &quot; , : 和空格。</translation>
    </message>
    <message>
        <source>Line %1 has a comma after the last item. Remove it.</source>
        <translation>第 %1 行的最後一項後面多了逗號。請刪除它。</translation>
    </message>
    <message>
        <source>Line %1 gives the key “%2” a second time. Keep one of the two.</source>
        <translation>第 %1 行再次給出了鍵「%2」。請只保留其中一個。</translation>
    </message>
    <message>
        <source>“%1” could be one number or several. Put a semicolon after each number.</source>
        <translation>「%1」既可能是一個數，也可能是幾個數。請在每個數後面加分號。</translation>
    </message>
    <message>
        <source>Check that you may change “%1”.</source>
        <translation>請確認你有權限修改「%1」。</translation>
    </message>
    <message>
        <source>Type a whole number, such as 42.</source>
        <translation>請輸入整數，例如 42。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Type one such as 42.</source>
        <translation>「%1」不是整數。請輸入 42 這樣的整數。</translation>
    </message>
    <message>
        <source>The point in “%1” could mark decimals or thousands. Type the number without it.</source>
        <translation>「%1」中的點既可能是小數點，也可能是千分位符號。請去掉它再輸入。</translation>
    </message>
    <message>
        <source>“%1” has too many digits. Type a number nearer to 0.</source>
        <translation>「%1」的位數太多。請輸入更接近 0 的數。</translation>
    </message>
    <message>
        <source>%1 is out of range. Choose a number from %2 to %3.</source>
        <translation>%1 超出範圍。請選 %2 到 %3 之間的數。</translation>
    </message>
    <message>
        <source>Type a number, such as 0.5.</source>
        <translation>請輸入一個數，例如 0.5。</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type one such as 0.5.</source>
        <translation>「%1」不是數。請輸入 0.5 這樣的數。</translation>
    </message>
    <message>
        <source>“%1” is too large or too small to calculate with. Type a number nearer to 1.</source>
        <translation>「%1」太大或太小，無法計算。請輸入更接近 1 的數。</translation>
    </message>
    <message>
        <source>“%1” is not a seed. Type a whole number from 0 to 18446744073709551615.</source>
        <translation>「%1」不能作為亂數種子。請輸入 0 到 18446744073709551615 之間的整數。</translation>
    </message>
    <message>
        <source>A weight is missing before a comma. Type 0 for a number with no chance.</source>
        <translation>逗號前缺少一個權重。不可能出現的數請填 0。</translation>
    </message>
    <message>
        <source>Type a weight for each number, such as 3, 1, 4.</source>
        <translation>請為每個數輸入權重，例如 3, 1, 4。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>無法算出</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>最差情況</translation>
    </message>
    <message>
        <source>Entropy of the secret, in bits</source>
        <translation>謎底的資訊熵（位元）</translation>
    </message>
    <message>
        <source>Capacity, 1 − H₂(noise), in bits</source>
        <translation>通道容量 1 − H₂(雜訊)（位元）</translation>
    </message>
    <message>
        <source>Bound on the mean, at this confidence</source>
        <translation>此信心水準下平均數的下界</translation>
    </message>
    <message>
        <source>Bound on the mean, H / log₂%1</source>
        <translation>平均數的下界，H / log₂%1</translation>
    </message>
    <message>
        <source>The mean is under the entropy H because a guess has %1 answers, not 2: it can bring up to log₂%1 bits.</source>
        <translation>平均數小於熵 H，是因為一次猜測有 %1 種回答而不是 2 種，最多能帶來 log₂%1 位元。</translation>
    </message>
    <message>
        <source>The exact distribution is out of reach. “guesswork simulate” estimates it.</source>
        <translation>無法算出精確分布。可用「guesswork simulate」來估計。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>The window cannot open, because no display can be reached. Start it from a desktop, or use a subcommand such as “guesswork play”; “guesswork --help” lists them.</source>
        <translation>無法連線到圖形介面，視窗無法開啟。請從桌面啟動，或使用「guesswork play」等子命令；「guesswork --help」會列出所有子命令。</translation>
    </message>
    <message>
        <source>There is not enough memory. Choose a smaller game, or close other programs.</source>
        <translation>記憶體不足。請縮小遊戲規模，或關閉其他程式。</translation>
    </message>
    <message>
        <source>The system refused (%1). Try fewer --threads, or close other programs.</source>
        <translation>系統拒絕了請求（%1）。請調低 --threads，或關閉其他程式。</translation>
    </message>
    <message>
        <source>There are more than %1 guesses to list, too many to be of use. Ask for the most informative few, as in --top 10.</source>
        <translation>要列出的猜法超過 %1 種，多得無法閱讀。請只列資訊量最大的幾種，例如 --top 10。</translation>
    </message>
    <message>
        <source>Expected information</source>
        <translation>期望資訊量</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>雜訊</translation>
    </message>
    <message>
        <source>Entropy of the answer</source>
        <translation>回答的熵</translation>
    </message>
    <message>
        <source>All figures are in bits.</source>
        <translation>單位都是位元。</translation>
    </message>
    <message>
        <source>Candidates left: %1</source>
        <translation>剩餘候選答案：%1</translation>
    </message>
    <message>
        <source>Capacity, 1 − H₂(noise): %1</source>
        <translation>通道容量 1 − H₂(雜訊)：%1</translation>
    </message>
    <message>
        <source>The figures come from a sample: the board is too big to count.</source>
        <translation>數據來自抽樣：密碼太多，無法逐一統計。</translation>
    </message>
    <message>
        <source>There is nothing left to guess.</source>
        <translation>已經沒有可猜的了。</translation>
    </message>
    <message>
        <source>all numbers alike (default)</source>
        <translation>每個數的機率相等（預設）</translation>
    </message>
    <message>
        <source>a bell curve</source>
        <translation>鐘形曲線</translation>
    </message>
    <message>
        <source>each number is R times as likely as the one before</source>
        <translation>每個數的機率是前一個的 R 倍</translation>
    </message>
    <message>
        <source>the k-th number weighs 1/k^S</source>
        <translation>第 k 個數的權重為 1/k^S</translation>
    </message>
    <message>
        <source>as typed, from --min on</source>
        <translation>依輸入的權重，從 --min 起</translation>
    </message>
    <message>
        <source>a table with a row for each student&apos;s pick</source>
        <translation>一張表格，每列是一位學生選的數</translation>
    </message>
    <message>
        <source>a table with two columns: number, weight</source>
        <translation>一張兩欄的表格：數、權重</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>guesswork [FILE] [OPTIONS]</source>
        <translation>guesswork [檔案] [選項]</translation>
    </message>
    <message>
        <source>guesswork SUBCOMMAND [OPTIONS]</source>
        <translation>guesswork 子命令 [選項]</translation>
    </message>
    <message>
        <source>Subcommands, which need no display and each have a --help:</source>
        <translation>子命令（不需要圖形介面，各有自己的 --help）：</translation>
    </message>
    <message>
        <source>guesswork %1 [OPTIONS]</source>
        <translation>guesswork %1 [選項]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>選項：</translation>
    </message>
    <message>
        <source>Views:</source>
        <translation>檢視：</translation>
    </message>
    <message>
        <source>Strategies of each game, the default first:</source>
        <translation>各遊戲的策略，第一個為預設：</translation>
    </message>
    <message>
        <source>Odds, for %1:</source>
        <translation>機率分布（用於 %1）：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>範例：</translation>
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
        <translation>剩餘</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>意外度</translation>
    </message>
    <message>
        <source>In bits. An answer’s surprise is −log₂ of its chance.</source>
        <translation>單位：位元。一個回答的意外度（自資訊）是 −log₂(它的機率)。</translation>
    </message>
    <message>
        <source>Figures marked ≈ come from a sample: the board is too big to count.</source>
        <translation>標有 ≈ 的數據來自抽樣：密碼太多，無法逐一統計。</translation>
    </message>
    <message>
        <source>The answers end before the game does.</source>
        <translation>回答已用完，遊戲還沒有結束。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>score</comment>
        <extracomment>A score under its title, as in &quot;Guesses: 4&quot;.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Games: %1, with each secret in turn</source>
        <translation>局數：%1，每個謎底逐一輪流</translation>
    </message>
    <message>
        <source>Games: %1, with secrets drawn at random</source>
        <translation>局數：%1，謎底隨機抽取</translation>
    </message>
    <message>
        <source>Each secret in turn ignores the odds: all count alike.</source>
        <translation>逐一輪流時不考慮機率，每個謎底一視同仁。</translation>
    </message>
    <message>
        <source>Mean, exact</source>
        <translation>平均數（精確值）</translation>
    </message>
    <message>
        <source>Mean, with 95% interval</source>
        <translation>平均數及 95% 信賴區間</translation>
    </message>
    <message>
        <source>%1, exact</source>
        <translation>%1，精確值</translation>
    </message>
    <message>
        <source>A beats B</source>
        <translation>A 勝 B</translation>
    </message>
    <message>
        <source>B beats A</source>
        <translation>B 勝 A</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平手</translation>
    </message>
    <message>
        <source>A win above is over all the others at once. Pair by pair:</source>
        <translation>上表的獲勝是指同時勝過其他所有策略。兩兩比較：</translation>
    </message>
    <message>
        <source>Worst seen</source>
        <translation>實測最差</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>A comparison needs at least two strategies. Give this option once for each.</source>
        <translation>比較至少需要兩種策略。請為每種策略各給出一次此選項。</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝場</translation>
    </message>
    <message>
        <source>Ties: %1</source>
        <translation>平手：%1</translation>
    </message>
    <message>
        <source>Show a class how to guess well. With no subcommand, the window opens.</source>
        <translation>在課堂上示範怎麼猜最聰明。不帶子命令時開啟視窗。</translation>
    </message>
    <message>
        <source>Play one game, step by step.</source>
        <translation>一步一步玩一局。</translation>
    </message>
    <message>
        <source>Work out a strategy&apos;s exact mean, worst case and distribution.</source>
        <translation>精確算出策略的平均值、最差情況和分布。</translation>
    </message>
    <message>
        <source>List the bits that each next guess is expected to gain.</source>
        <translation>列出下一步每種猜法的期望資訊量。</translation>
    </message>
    <message>
        <source>Print a strategy&apos;s decision tree.</source>
        <translation>輸出策略的決策樹。</translation>
    </message>
    <message>
        <source>Play many games and count their scores.</source>
        <translation>連玩多局，統計所用的次數或花費。</translation>
    </message>
    <message>
        <source>Race strategies on the same secrets.</source>
        <translation>讓幾種策略猜同樣的謎底，比一比。</translation>
    </message>
    <message>
        <source>Save a picture, a worksheet, or a handout of a lesson.</source>
        <translation>儲存圖片、學習單或課程講義。</translation>
    </message>
    <message>
        <source>guesswork render [LESSON] -o FILE [OPTIONS]</source>
        <translation>guesswork render [課程] -o 檔案 [選項]</translation>
    </message>
    <message>
        <source>%1 (default), %2 or %3</source>
        <translation>%1（預設）、%2 或 %3</translation>
    </message>
    <message>
        <source>one of those below; repeat it to compare</source>
        <translation>下列策略之一；比較時可多次給出</translation>
    </message>
    <message>
        <source>the same seed gives the same result (default: drawn)</source>
        <translation>種子相同，結果就相同（預設：隨機抽取）</translation>
    </message>
    <message>
        <source>how likely each number is; see below</source>
        <translation>每個數的機率；見下文</translation>
    </message>
    <message>
        <source>the number or code to find (default: drawn)</source>
        <translation>謎底，即要猜的數或密碼（預設：隨機抽取）</translation>
    </message>
    <message>
        <source>open with these guesses</source>
        <translation>以這些猜測開局</translation>
    </message>
    <message>
        <source>give these answers, then stop: higher, no, 1A2B…</source>
        <translation>給出這些回答後停止：higher、no、1A2B…</translation>
    </message>
    <message>
        <source>hold no secret and give the worst answers</source>
        <translation>不事先決定謎底，總是給出最不利的回答</translation>
    </message>
    <message>
        <source>only the K best guesses, best first</source>
        <translation>只列出最好的 K 個猜測，最好的在前</translation>
    </message>
    <message>
        <source>only D levels; 1 is the root alone</source>
        <translation>只列出 D 層；1 表示只有根節點</translation>
    </message>
    <message>
        <source>print DOT, for Graphviz</source>
        <translation>輸出 DOT，供 Graphviz 使用</translation>
    </message>
    <message>
        <source>how many games to play for a histogram (default: 1,000)</source>
        <translation>直方圖要統計多少局（預設：1000）</translation>
    </message>
    <message>
        <source>random (default), or each in turn</source>
        <translation>random（隨機，預設）或 each（逐一輪流）</translation>
    </message>
    <message>
        <source>never changes the result (default: one per core)</source>
        <translation>執行緒數，不影響結果（預設：每個核心一個）</translation>
    </message>
    <message>
        <source>print CSV, for a spreadsheet</source>
        <translation>輸出 CSV，供試算表使用</translation>
    </message>
    <message>
        <source>show the game after K answers (default: all)</source>
        <translation>顯示 K 個回答之後的局面（預設：全部）</translation>
    </message>
    <message>
        <source>%1 (default), or one of those below</source>
        <translation>%1（預設），或下列之一</translation>
    </message>
    <message>
        <source>in pixels (default: 1280x720)</source>
        <translation>單位為像素（預設：1280x720）</translation>
    </message>
    <message>
        <source>light (default), dark or contrast</source>
        <translation>light（預設）、dark 或 contrast</translation>
    </message>
    <message>
        <source>the file to write: .png, .svg, .pdf, .html (homework), .xlsx (marks)</source>
        <translation>要寫入的檔案：.png、.svg、.pdf、.html（作業）、.xlsx（成績）</translation>
    </message>
    <message>
        <source>start in full screen, for a projector</source>
        <translation>以全螢幕啟動，便於投影</translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation>輸出 JSON</translation>
    </message>
    <message>
        <source>en, zh_CN or zh_TW (default: the system&apos;s)</source>
        <translation>en、zh_CN 或 zh_TW（預設：依系統設定）</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>顯示此說明</translation>
    </message>
    <message>
        <source>show the version</source>
        <translation>顯示版本</translation>
    </message>
    <message>
        <source>it is %1</source>
        <translation>謎底是 %1</translation>
    </message>
    <message>
        <source>This is the one tree that the seed %1 draws.</source>
        <translation>這只是亂數種子 %1 產生的那一棵樹。</translation>
    </message>
    <message>
        <source>The output could not be written (%1). Check where it goes, and that the disk has room.</source>
        <translation>無法輸出結果（%1）。請檢查輸出位置，並確認磁碟還有空間。</translation>
    </message>
    <message>
        <source>Working… %1%</source>
        <translation>計算中… %1%</translation>
    </message>
    <message>
        <source>This view is of the game “%1”. Add --game %1, or choose another view.</source>
        <translation>這個檢視屬於遊戲「%1」。請加上 --game %1，或換一個檢視。</translation>
    </message>
    <message>
        <source>“%1” is not a size. Write it like 1280x720, with each side from %2 to %3.</source>
        <translation>「%1」不是尺寸。請寫成 1280x720 的形式，每邊在 %2 到 %3 之間。</translation>
    </message>
    <message>
        <source>Strategies race on a hidden secret. Leave this option out.</source>
        <translation>比較策略時，謎底是藏起來的。請拿掉這個選項。</translation>
    </message>
    <message>
        <source>A picture holds up to %1 strategies. Name fewer.</source>
        <translation>一張圖最多畫 %1 種策略。請少寫幾種。</translation>
    </message>
    <message>
        <source>Name the picture to write, ending in .png, .svg or .pdf.</source>
        <translation>請給出圖片的檔名，以 .png、.svg 或 .pdf 結尾。</translation>
    </message>
    <message>
        <source>%1 Change answer %2.</source>
        <translation>%1請修改第 %2 個回答。</translation>
    </message>
    <message>
        <source>%1 Change one of the answers %2.</source>
        <translation>%1請修改這幾個回答之一：%2。</translation>
    </message>
    <message>
        <source>The game was over before answer %1, so the rest were not used.</source>
        <translation>遊戲在第 %1 個回答之前就已結束，其餘回答沒有用到。</translation>
    </message>
    <message>
        <source>Guesses alone lead to no position. Add their --answers.</source>
        <translation>只有猜測無法確定局面。請用 --answers 給出對應的回答。</translation>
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
        <translation>亂數種子：%1</translation>
    </message>
    <message>
        <source>To get this result again, add --seed %1.</source>
        <translation>要重現這個結果，請加上 --seed %1。</translation>
    </message>
    <message>
        <source>“%1” does not describe odds. Use one of: %2.</source>
        <translation>「%1」不是機率分布。可使用：%2。</translation>
    </message>
    <message>
        <source>Normal odds take a mean and a standard deviation, as in normal:30,8.</source>
        <translation>常態分布需要平均數和標準差，例如 normal:30,8。</translation>
    </message>
    <message>
        <source>The workbook cannot be made (%1). Save the table as CSV.</source>
        <translation>無法產生活頁簿（%1）。請將表格另存為 CSV。</translation>
    </message>
    <message>
        <source>This game has no strategy “%1”. Choose one of: %2.</source>
        <translation>這個遊戲沒有「%1」策略。可選擇：%2。</translation>
    </message>
    <message>
        <source>The range starts at %1 but ends at %2. Put the lower number first.</source>
        <translation>範圍的起點 %1 比終點 %2 大。請把較小的數放在前面。</translation>
    </message>
    <message>
        <source>The range cannot reach %1. In this game it must lie within %2 to %3.</source>
        <translation>%1 超出了限制：這個遊戲的範圍必須在 %2 到 %3 之間。</translation>
    </message>
    <message>
        <source>Uneven odds take at most %1 numbers, not %2. Choose a smaller range or even odds.</source>
        <translation>機率不均等時最多只能有 %1 個數，現在有 %2 個。請縮小範圍，或改為機率均等。</translation>
    </message>
    <message>
        <source>The mean is too far from 0. Choose one in or near the range.</source>
        <translation>平均數離 0 太遠。請在範圍之內或附近選一個。</translation>
    </message>
    <message>
        <source>The standard deviation must be a number above 0.</source>
        <translation>標準差必須是大於 0 的數。</translation>
    </message>
    <message>
        <source>The ratio must be a number above 0.</source>
        <translation>公比必須是大於 0 的數。</translation>
    </message>
    <message>
        <source>The exponent is too far from 0. Choose one such as 1.</source>
        <translation>指數離 0 太遠。請選 1 這樣的數。</translation>
    </message>
    <message>
        <source>The weight of %1 must be a number that is 0 or more.</source>
        <translation>%1 的權重必須是不小於 0 的數。</translation>
    </message>
    <message>
        <source>Every weight is 0. Give at least one number a weight above 0.</source>
        <translation>所有權重都是 0。請讓至少一個數的權重大於 0。</translation>
    </message>
    <message>
        <source>There are more weights (%1) than numbers from %2 to %3. Remove some or widen the range.</source>
        <translation>權重有 %1 個，比 %2 到 %3 的數還多。請刪去一些，或擴大範圍。</translation>
    </message>
    <message>
        <source>The number of lies must be from %1 to %2, not %3.</source>
        <translation>說謊次數必須在 %1 到 %2 之間，不能是 %3。</translation>
    </message>
    <message>
        <source>The chance of a lie must be from 0 to 1.</source>
        <translation>說謊的機率必須在 0 到 1 之間。</translation>
    </message>
    <message>
        <source>More lies are asked for (%1) than the game allows (%2). Tell fewer or allow more.</source>
        <translation>要求說謊 %1 次，但遊戲只允許 %2 次。請少說幾次，或放寬限制。</translation>
    </message>
    <message>
        <source>The strategy “%1” takes at most %2 numbers, not %3. Choose a smaller range or another strategy.</source>
        <translation>「%1」策略最多能處理 %2 個數，現在有 %3 個。請縮小範圍，或換一種策略。</translation>
    </message>
    <message>
        <source>The secret cannot be %1. Choose a number from %2 to %3.</source>
        <translation>謎底不能是 %1。請選 %2 到 %3 之間的數。</translation>
    </message>
    <message>
        <source>The guess cannot be %1. Choose a number from %2 to %3.</source>
        <translation>不能猜 %1。請選 %2 到 %3 之間的數。</translation>
    </message>
    <message>
        <source>The guess %1 rules nothing out, so the game would never end. Choose another strategy.</source>
        <translation>猜 %1 排除不了任何可能，遊戲將永遠無法結束。請換一種策略。</translation>
    </message>
    <message>
        <source>exact, with even odds</source>
        <translation>精確值，機率均等</translation>
    </message>
    <message>
        <source>The secret is %1.</source>
        <translation>謎底是 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>共 %2 種，還剩 %1 種</translation>
    </message>
    <message>
        <source>The item “%1” is there twice. Keep one.</source>
        <translation>「%1」這一項出現了兩次。請只保留一個。</translation>
    </message>
    <message>
        <source>This game takes at most %1 items, not %2. Remove some.</source>
        <translation>這個遊戲最多只能有 %1 項，現在有 %2 項。請刪去一些。</translation>
    </message>
    <message>
        <source>An item has no name. Name it or remove it.</source>
        <translation>有一項沒有名稱。請寫上名稱，或將它刪去。</translation>
    </message>
    <message>
        <source>The item “%1” has more than %2 characters. Shorten it.</source>
        <translation>「%1」這一項超過了 %2 個字元。請縮短。</translation>
    </message>
    <message>
        <source>The items were not in order, so they have been sorted.</source>
        <translation>輸入的內容沒有依序排列，已自動排序。</translation>
    </message>
    <message>
        <source>%1 has %2 left</source>
        <translation>%1：還剩 %2 個</translation>
    </message>
    <message>
        <source>many</source>
        <translation>很多</translation>
    </message>
    <message>
        <source>“Best mean” needs %1 guesses in all, Knuth&apos;s minimax %2</source>
        <translation>猜遍所有密碼，「平均最佳」共用 %1 次，高德納的極小化極大法共用 %2 次</translation>
    </message>
    <message>
        <source>%1 guesses in all; Knuth&apos;s minimax: %2</source>
        <translation>猜遍所有密碼共 %1 次；高德納的方法：%2 次</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a code. Type %n symbol(s) out of %2, with none twice.</source>
        <translation>
            <numerusform>「%1」不是密碼。請從 %2 中選 %n 個符號輸入，不要重複。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a code. Type %n symbol(s) out of %2.</source>
        <translation>
            <numerusform>「%1」不是密碼。請從 %2 中選 %n 個符號輸入。</numerusform>
        </translation>
    </message>
    <message>
        <source>e.g. 1A2B</source>
        <translation>如 1A2B</translation>
    </message>
    <message>
        <source>“%1” is not an answer. Write it like 1A2B: one peg in the right place, two in the wrong place.</source>
        <translation>「%1」不是有效的回答。請寫成 1A2B 的形式：A 是數字和位置都對，B 是數字對、位置不對。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” counts too many pegs: a code has only %n.</source>
        <translation>
            <numerusform>「%1」中 A 和 B 加起來太多了：密碼只有 %n 位。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guess %1: at worst it leaves %2 code(s), and no guess does better.</source>
        <translation>
            <numerusform>猜 %1：運氣再差也只剩 %2 個密碼，沒有比這更好的猜法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess %1: it leaves the fewest codes on average, %2.</source>
        <translation>猜 %1：平均剩下的密碼最少，只有 %2 個。</translation>
    </message>
    <message>
        <source>Guess %1: it can get %2 different answers, and no guess gets more.</source>
        <translation>猜 %1：可能得到 %2 種不同的回答，是所有猜法中最多的。</translation>
    </message>
    <message>
        <source>Chance picks %1 from the codes that still fit.</source>
        <translation>從還沒排除的密碼中隨機挑一個：%1。</translation>
    </message>
    <message>
        <source>Guess %1, the lowest code that fits every answer so far.</source>
        <translation>猜 %1：符合所有回答的密碼中，它最小。</translation>
    </message>
    <message>
        <source>Guess %1, bred until it fits every answer so far.</source>
        <translation>猜 %1：經過一代代演化，它已符合所有回答。</translation>
    </message>
    <message>
        <source>Guess %1: an exact search shows that no other guess needs fewer guesses on average.</source>
        <translation>猜 %1：窮舉搜尋證明，這樣猜平均次數最少。</translation>
    </message>
    <message>
        <source>Crossover: both cuts fall together, so %1 copies the mother.</source>
        <translation>交配：兩個交配點重合，所以 %1 與母本相同。</translation>
    </message>
    <message numerus="yes">
        <source>Crossover: the father gives peg(s) %1 and the mother any others, which makes %2.</source>
        <translation>
            <numerusform>交配：第 %1 位來自父本，其餘來自母本，得到 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>A symbol that would come twice is exchanged.</source>
        <translation>重複的數字已經對換。</translation>
    </message>
    <message>
        <source>Generation %1: the parents %2 and %3 are picked; codes with fewer errors have better chances.</source>
        <translation>第 %1 代：選出親代 %2 和 %3；偏差越小，越容易選中。</translation>
    </message>
    <message numerus="yes">
        <source>The child %1 has %2 error(s); no child of this generation has fewer.</source>
        <translation>
            <numerusform>子代 %1 的偏差是 %2，在這一代的子代中最小。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mutation: peg %1 gets another symbol, which makes %2.</source>
        <translation>突變：第 %1 位換成別的符號，得到 %2。</translation>
    </message>
    <message>
        <source>Mutation: pegs %1 and %2 change places, which makes %3.</source>
        <translation>突變：第 %1 位和第 %2 位互換，得到 %3。</translation>
    </message>
    <message>
        <source>A code&apos;s errors are the pegs by which its scores would miss the answers so far.</source>
        <translation>假設某個密碼就是謎底，算出的 A、B 個數與實際回答一共差多少，就是它的「偏差」。</translation>
    </message>
    <message numerus="yes">
        <source>Generation 1 is %1 codes drawn at random. The fittest has %2 error(s).</source>
        <translation>
            <numerusform>第 1 代是隨機產生的 %1 個密碼，最小的偏差是 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Breeding has stalled, so a search finds %1.</source>
        <translation>演化停滯了，改用搜尋找到 %1。</translation>
    </message>
    <message>
        <source>%1 fits every answer.</source>
        <translation>%1 符合所有回答。</translation>
    </message>
    <message>
        <source>generation</source>
        <translation>演化代數</translation>
    </message>
    <message>
        <source>gen.</source>
        <translation>代數</translation>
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
        <translation>偏差為 0</translation>
    </message>
    <message>
        <source>The first generation is drawn at random, and has no parents.</source>
        <translation>第 1 代是隨機產生的，沒有親代。</translation>
    </message>
    <message>
        <source>crossover</source>
        <translation>交配</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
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
        <translation>突變</translation>
    </message>
    <message>
        <source>child</source>
        <translation>子代</translation>
    </message>
    <message>
        <source>Before any answer is used, each peg can hold every symbol.</source>
        <translation>還沒用到任何回答時，每一位都可以是任何符號。</translation>
    </message>
    <message>
        <source>The answers so far strike out nothing by themselves.</source>
        <translation>單憑目前的回答，還劃不掉任何可能。</translation>
    </message>
    <message numerus="yes">
        <source>The answers so far strike out %1 choice(s).</source>
        <translation>
            <numerusform>根據目前的回答，可以劃掉 %1 種可能。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1 on peg %2: a dead end, since no code could then fit.</source>
        <translation>第 %2 位試 %1：走不通，沒有密碼能符合回答。</translation>
    </message>
    <message>
        <source>Backtrack: take %1 off peg %2, and strike it out there.</source>
        <translation>回溯：撤回第 %2 位的 %1，並把它劃掉。</translation>
    </message>
    <message>
        <source>Try %1 on peg %2.</source>
        <translation>第 %2 位試 %1。</translation>
    </message>
    <message numerus="yes">
        <source>That strikes out %1 choice(s) elsewhere.</source>
        <translation>
            <numerusform>其他位跟著劃掉 %1 種可能。</numerusform>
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
            <numerusform>再搜尋 %2 步後找到 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>very lucky</source>
        <translation>非常幸運</translation>
    </message>
    <message>
        <source>lucky</source>
        <translation>幸運</translation>
    </message>
    <message>
        <source>very unlucky</source>
        <translation>運氣很差</translation>
    </message>
    <message>
        <source>unlucky</source>
        <translation>運氣差</translation>
    </message>
    <message>
        <source>as expected</source>
        <translation>意料之中</translation>
    </message>
    <message>
        <source>Some guesses could have told you more.</source>
        <translation>有幾次換個猜法，能排除更多。</translation>
    </message>
    <message>
        <source>Better guesses would have told you much more.</source>
        <translation>換成更好的猜法，能多排除很多。</translation>
    </message>
    <message>
        <source>Luck was on your side.</source>
        <translation>這局運氣不錯。</translation>
    </message>
    <message>
        <source>Luck was against you.</source>
        <translation>這局運氣不好。</translation>
    </message>
    <message>
        <source>On the whole, luck made little difference.</source>
        <translation>整體來說，運氣影響不大。</translation>
    </message>
    <message>
        <source>%1 promised %2 bits.</source>
        <translation>%1 的期望資訊量是 %2 位元。</translation>
    </message>
    <message>
        <source>%1 promised %2 bits, and no guess promised more.</source>
        <translation>猜 %1 的期望資訊量是 %2 位元，已經是最大的了。</translation>
    </message>
    <message>
        <source>%1 promised %2 bits; the most informative guess, %3, promised %4.</source>
        <translation>猜 %1 的期望資訊量是 %2 位元；猜 %3 最大，有 %4 位元。</translation>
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
        <translation>實力</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>雜訊</translation>
    </message>
    <message>
        <source>surprise</source>
        <translation>意外度</translation>
    </message>
    <message>
        <source>luck</source>
        <translation>運氣</translation>
    </message>
    <message>
        <source>figures in bits</source>
        <translation>數字的單位是位元</translation>
    </message>
    <message>
        <source>Skill is a guess’s expected information, less the most on the chart.</source>
        <translation>實力 = 這一猜的期望資訊量 − 圖中最大的期望資訊量。</translation>
    </message>
    <message>
        <source>Luck is its answer’s surprise, less the noise and what was expected.</source>
        <translation>運氣 = 回答的意外度 − 雜訊 − 期望資訊量。</translation>
    </message>
    <message>
        <source>Luck is its answer’s surprise, less what was expected.</source>
        <translation>運氣 = 回答的意外度 − 期望資訊量。</translation>
    </message>
    <message numerus="yes">
        <source>one of %1 guess(es) like it</source>
        <translation>
            <numerusform>同類猜法共 %1 種</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess the middle: %1, with %2 below it and %3 above.</source>
        <translation>猜正中間的 %1：比它小的有 %2 個，比它大的有 %3 個。</translation>
    </message>
    <message>
        <source>Chance picks %1, with %2 below it and %3 above.</source>
        <translation>隨機猜一個 %1：比它小的有 %2 個，比它大的有 %3 個。</translation>
    </message>
    <message>
        <source>Guess the lowest number left: %1, with %2 above it.</source>
        <translation>猜剩下的數裡最小的 %1：比它大的有 %2 個。</translation>
    </message>
    <message>
        <source>Guess %1: its answer is the easiest to foresee.</source>
        <translation>猜 %1：回答最容易料到。</translation>
    </message>
    <message>
        <source>Guess %1: its answer is the easiest to foresee, and so is worth the least, %2 bits.</source>
        <translation>猜 %1：回答最容易料到，所以資訊量最小，只有 %2 位元。</translation>
    </message>
    <message>
        <source>Guess %1, which halves the odds: %2 below it and %3 above.</source>
        <translation>猜 %1，兩邊的機率最接近：比它小的占 %2，比它大的占 %3。</translation>
    </message>
    <message>
        <source>Guess %1, which needs the fewest guesses on average.</source>
        <translation>猜 %1，這樣平均猜的次數最少。</translation>
    </message>
    <message>
        <source>Guess %1, the root of the tree with the lowest average: %2 below it and %3 above.</source>
        <translation>猜 %1，它是最佳二元搜尋樹的根：比它小的占 %2，比它大的占 %3。</translation>
    </message>
    <message>
        <source>The tree says %1, with %2 below it and %3 above.</source>
        <translation>依這棵樹該猜 %1：比它小的有 %2 個，比它大的有 %3 個。</translation>
    </message>
    <message>
        <source>Type, click or press ↑ ↓ to change it.</source>
        <translation>輸入、點選或按 ↑ ↓ 可以修改。</translation>
    </message>
    <message>
        <source>Guess %1: its answer is the hardest to foresee.</source>
        <translation>猜 %1：回答最難料到。</translation>
    </message>
    <message>
        <source>Guess %1: its answer is the hardest to foresee, and so is worth the most, %2 bits.</source>
        <translation>猜 %1：回答最難料到，所以資訊量最大，有 %2 位元。</translation>
    </message>
    <message>
        <source>normal odds with mean %1 and standard deviation %2</source>
        <translation>常態分布，平均數 %1，標準差 %2</translation>
    </message>
    <message>
        <source>geometric odds with ratio %1</source>
        <translation>幾何分布，公比 %1</translation>
    </message>
    <message>
        <source>Zipf odds with exponent %1</source>
        <translation>Zipf 分布，指數 %1</translation>
    </message>
    <message>
        <source>odds by the given weights</source>
        <translation>機率依給定的權重</translation>
    </message>
    <message>
        <source>even odds</source>
        <translation>機率均等</translation>
    </message>
    <message>
        <source>Higher or lower</source>
        <translation>猜大小</translation>
    </message>
    <message>
        <source>A hidden number</source>
        <translation>電腦藏好的數</translation>
    </message>
    <message>
        <source>Type a number, or click one.</source>
        <translation>輸入或點選一個數。</translation>
    </message>
    <message>
        <source>Think of a number from %1 to %2.</source>
        <translation>心裡想一個 %1 到 %2 之間的數。</translation>
    </message>
    <message>
        <source>A number from %1 to %2 is hidden.</source>
        <translation>已經藏好了一個 %1 到 %2 之間的數。</translation>
    </message>
    <message numerus="yes">
        <source>“Higher than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>「比 %1 大」，還剩 %2 個數。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Lower than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>「比 %1 小」，還剩 %2 個數。</numerusform>
        </translation>
    </message>
    <message>
        <source>Against the adversary nobody can do it in fewer than %1.</source>
        <translation>碰上這樣的對手，誰都至少要用 %1 次。</translation>
    </message>
    <message>
        <source>No whole number is both higher than %1 and lower than %2.</source>
        <translation>沒有既比 %1 大又比 %2 小的整數。</translation>
    </message>
    <message>
        <source>The number cannot be %1 and also higher than %2.</source>
        <translation>這個數不可能既是 %1，又比 %2 大。</translation>
    </message>
    <message>
        <source>The number cannot be %1 and also lower than %2.</source>
        <translation>這個數不可能既是 %1，又比 %2 小。</translation>
    </message>
    <message>
        <source>The number cannot be higher than %1: the range ends at %2.</source>
        <translation>這個數不可能比 %1 大：範圍只到 %2。</translation>
    </message>
    <message>
        <source>The number cannot be lower than %1: the range starts at %2.</source>
        <translation>這個數不可能比 %1 小：範圍從 %2 開始。</translation>
    </message>
    <message>
        <source>Only one guess can be correct.</source>
        <translation>不可能兩個數都猜中。</translation>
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
        <translation>若猜中：結束</translation>
    </message>
    <message>
        <source>There is no question %1. Count the questions from 1.</source>
        <translation>沒有第 %1 個問題。問題從 1 數起。</translation>
    </message>
    <message>
        <source>No answer was a lie.</source>
        <translation>這一局沒有說謊。</translation>
    </message>
    <message>
        <source>Answers that were lies: %1</source>
        <translation>說謊的回答：%1</translation>
    </message>
    <message>
        <source>Is it greater than %1?</source>
        <translation>比 %1 大嗎？</translation>
    </message>
    <message>
        <source>Greater than…</source>
        <translation>是否大於…</translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation>是否大於</translation>
    </message>
    <message>
        <source>greater than %1?</source>
        <translation>大於 %1？</translation>
    </message>
    <message>
        <source>No number in the range fits these answers: %1.</source>
        <translation>範圍內沒有一個數符合這些回答：%1。</translation>
    </message>
    <message>
        <source>greater than %1</source>
        <translation>大於 %1</translation>
    </message>
    <message>
        <source>not greater than %1</source>
        <translation>不大於 %1</translation>
    </message>
    <message>
        <source>guesses needed</source>
        <translation>猜測次數</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>猜測次數</translation>
    </message>
    <message>
        <source>The guess is %1.</source>
        <translation>這次猜 %1。</translation>
    </message>
    <message numerus="yes">
        <source>It is %1, found in %2 guess(es).</source>
        <translation>
            <numerusform>謎底是 %1，共猜了 %2 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>average guesses = %1 = %2</source>
        <translation>平均猜測次數 = %1 = %2</translation>
    </message>
    <message>
        <source>Nearly. Did you count the last guess, the right one?</source>
        <translation>很接近了。最後猜中的那一次，算進去了嗎？</translation>
    </message>
    <message>
        <source>questions needed</source>
        <translation>提問次數</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>提問次數</translation>
    </message>
    <message>
        <source>The question is: %1</source>
        <translation>這次問：%1</translation>
    </message>
    <message numerus="yes">
        <source>It is %1, found with %2 question(s).</source>
        <translation>
            <numerusform>謎底是 %1，共問了 %2 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>average questions = %1 = %2</source>
        <translation>平均提問次數 = %1 = %2</translation>
    </message>
    <message>
        <source>“%1” is not an answer in this game. Choose one of: %2.</source>
        <translation>「%1」不是這個遊戲中的回答。可選擇：%2。</translation>
    </message>
    <message>
        <source>Berlekamp&apos;s volume bound on the worst case</source>
        <translation>最差情況的 Berlekamp 體積下界（體積：謎底與說謊方式的組合數）</translation>
    </message>
    <message>
        <source>volume bound</source>
        <translation>體積下界</translation>
    </message>
    <message>
        <source>Questions to be sure with no lies, ⌈log₂n⌉</source>
        <translation>不說謊時，保證找到所需的提問次數 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>That splits the volume most evenly: %1 for no, %2 for yes.</source>
        <translation>這樣問，體積分得最平均：「否」占 %1，「是」占 %2。</translation>
    </message>
    <message>
        <source>The last answer may have been a lie, so ask again.</source>
        <translation>上一個回答可能是謊話，所以再問一遍。</translation>
    </message>
    <message>
        <source>That is the middle of what is left.</source>
        <translation>這是剩餘範圍的正中間。</translation>
    </message>
    <message>
        <source>No other question has a shorter worst case.</source>
        <translation>這樣問，最差情況下用的次數最少。</translation>
    </message>
    <message numerus="yes">
        <source>%1 item(s)</source>
        <translation>
            <numerusform>%1 個元素</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty list: low = 0, high = −1</source>
        <translation>空串列：low = 0，high = −1</translation>
    </message>
    <message>
        <source>It must be the number of items, or be left out.</source>
        <translation>這裡必須等於元素個數，也可以省略。</translation>
    </message>
    <message>
        <source>Looks to be sure in a list of n items, ⌈log₂(n+1)⌉</source>
        <translation>在 n 個元素中保證有結果所需的查看次數 ⌈log₂(n+1)⌉</translation>
    </message>
    <message>
        <source>bound ⌈log₂(n+1)⌉</source>
        <translation>下界 ⌈log₂(n+1)⌉</translation>
    </message>
    <message>
        <source>absent (%1)</source>
        <translation>不在串列中的目標（%1）</translation>
    </message>
    <message>
        <source>Type a word to look for.</source>
        <translation>請輸入要搜尋的詞。</translation>
    </message>
    <message>
        <source>“%1” is not in the list. Choose one of its items.</source>
        <translation>「%1」不在串列中。請從串列中選一個元素。</translation>
    </message>
    <message>
        <source>while low ≤ high</source>
        <translation>當 low ≤ high 時重複</translation>
    </message>
    <message>
        <source>item[mid]</source>
        <translation>串列[mid]</translation>
    </message>
    <message>
        <source>if target = %1: found</source>
        <translation>若目標 = %1：找到</translation>
    </message>
    <message>
        <source>if target &gt; %1: low ← %2 + 1</source>
        <translation>若目標 &gt; %1：low ← %2 + 1</translation>
    </message>
    <message>
        <source>if target &lt; %1: high ← %2 − 1</source>
        <translation>若目標 &lt; %1：high ← %2 − 1</translation>
    </message>
    <message>
        <source>not found, as low = %1 &gt; high = %2</source>
        <translation>找不到，因為 low = %1 &gt; high = %2</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>找不到</translation>
    </message>
    <message>
        <source>Look at %1, which halves the odds: %2 before it and %3 after.</source>
        <translation>看 %1，兩邊的機率最接近：前面占 %2，後面占 %3。</translation>
    </message>
    <message>
        <source>Look at %1, which needs the fewest looks on average.</source>
        <translation>查看 %1，這樣平均查看的次數最少。</translation>
    </message>
    <message>
        <source>Look at %1, the root of the tree with the lowest average: %2 before it and %3 after.</source>
        <translation>看 %1，它是最佳二元搜尋樹的根：前面占 %2，後面占 %3。</translation>
    </message>
    <message>
        <source>weighted gaps</source>
        <translation>空隙有權重</translation>
    </message>
    <message>
        <source>Search a list</source>
        <translation>串列搜尋</translation>
    </message>
    <message>
        <source>A hidden target</source>
        <translation>電腦藏好的目標</translation>
    </message>
    <message>
        <source>Type an item, or click its cell.</source>
        <translation>輸入一個元素，或點選它所在的格子。</translation>
    </message>
    <message>
        <source>An item</source>
        <translation>輸入元素</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>串列</translation>
    </message>
    <message>
        <source>Think of a target: one of the items, or one that is not in the list.</source>
        <translation>想一個要找的目標：可以在串列中，也可以不在。</translation>
    </message>
    <message>
        <source>The target is one of the items.</source>
        <translation>要找的目標一定在串列中。</translation>
    </message>
    <message>
        <source>The target is one of the items, or it is not in the list.</source>
        <translation>要找的目標可能在串列中，也可能不在。</translation>
    </message>
    <message numerus="yes">
        <source>The target comes after %1, which leaves %2 item(s).</source>
        <translation>
            <numerusform>目標在 %1 後面，還剩 %2 個元素。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target comes before %1, which leaves %2 item(s).</source>
        <translation>
            <numerusform>目標在 %1 前面，還剩 %2 個元素。</numerusform>
        </translation>
    </message>
    <message>
        <source>The list is empty, so the target is not found, with nothing to look at.</source>
        <translation>串列是空的，不用看就知道找不到。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is at index %2, found in %3 look(s).</source>
        <translation>
            <numerusform>找到了：%1 的索引是 %2，共查看 %3 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after %2 look(s): the target would stand %3.</source>
        <translation>
            <numerusform>查看了 %2 次，%1：目標本該排%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>找不到</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>在 %1 之後</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>在 %1 之前</translation>
    </message>
    <message>
        <source>equal to %1</source>
        <translation>等於 %1</translation>
    </message>
    <message>
        <source>No target is both %1 and %2.</source>
        <translation>目標不可能既%1，又%2。</translation>
    </message>
    <message>
        <source>A list takes at most %1 items, not %2. Choose a shorter one.</source>
        <translation>串列最多只能有 %1 個元素，現在有 %2 個。請縮短串列。</translation>
    </message>
    <message>
        <source>The gaps need one weight more than there are items: %1, not %2. Give that many, or none.</source>
        <translation>空隙比元素多一個，所以需要 %1 個權重，現在有 %2 個。請依這個數目填寫，或全部留空。</translation>
    </message>
    <message>
        <source>The weight of gap %1 must be a number that is 0 or more.</source>
        <translation>空隙 %1 的權重必須是不小於 0 的數。</translation>
    </message>
    <message>
        <source>The weight at index %1 must be a number that is 0 or more.</source>
        <translation>索引 %1 處的權重必須是不小於 0 的數。</translation>
    </message>
    <message>
        <source>There are more weights (%1) than items (%2). Remove some.</source>
        <translation>權重有 %1 個，元素卻只有 %2 個。請刪去一些權重。</translation>
    </message>
    <message>
        <source>An empty list has nothing to look at. Make no guess.</source>
        <translation>空串列沒有元素可看。請去掉猜測。</translation>
    </message>
    <message>
        <source>A guess is an index from 0 to %1, so it cannot be %2.</source>
        <translation>猜測是 0 到 %1 的索引，不能是 %2。</translation>
    </message>
    <message>
        <source>the list is empty</source>
        <translation>串列是空的</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>在 %1 與 %2 之間</translation>
    </message>
    <message>
        <source>Likeliest</source>
        <translation>最可能的數</translation>
    </message>
    <message>
        <source>Its chance</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>The number named is %1. It may be wrong.</source>
        <translation>認定謎底是 %1，但有可能猜錯。</translation>
    </message>
    <message>
        <source>The number named is %1. It could have been wrong, but it is right.</source>
        <translation>認定謎底是 %1。本來有可能猜錯，這次猜對了。</translation>
    </message>
    <message>
        <source>The number named is %1, and it is wrong.</source>
        <translation>認定謎底是 %1，結果猜錯了。</translation>
    </message>
    <message>
        <source>No answer was wrong.</source>
        <translation>所有回答都沒有出錯。</translation>
    </message>
    <message>
        <source>Answers that were wrong: %1</source>
        <translation>出錯的回答：%1</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>沒有上限</translation>
    </message>
    <message>
        <source>Named wrongly</source>
        <translation>猜錯的局數</translation>
    </message>
    <message>
        <source>Promised: at most %1 wrong in the long run</source>
        <translation>理論保證：長期來看，猜錯的不超過 %1</translation>
    </message>
    <message>
        <source>wrong: %1</source>
        <translation>猜錯 %1</translation>
    </message>
    <message>
        <source>each secret in turn ignores the odds</source>
        <translation>逐一輪流時不考慮機率</translation>
    </message>
    <message>
        <source>promised: at most %1 wrong in the long run</source>
        <translation>理論保證：長期猜錯不超過 %1</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>猜錯</translation>
    </message>
    <message>
        <source>promised</source>
        <translation>理論上限</translation>
    </message>
    <message>
        <source>Go on, allowing one lie</source>
        <translation>就當說了一次謊，繼續</translation>
    </message>
    <message>
        <source>Guesses to be sure of every number, ⌊log₂n⌋+1</source>
        <translation>保證猜中所需的次數 ⌊log₂n⌋+1</translation>
    </message>
    <message>
        <source>guess bound ⌊log₂n⌋+1</source>
        <translation>猜中的下界 ⌊log₂n⌋+1</translation>
    </message>
    <message>
        <source>Yes/no questions to be sure, ⌈log₂n⌉</source>
        <translation>只問是非題，保證找到所需的次數 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>yes/no bound ⌈log₂n⌉</source>
        <translation>是非題下界 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>yes/no ⌈log₂n⌉</source>
        <translation>是非題 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>money paid</source>
        <translation>花費</translation>
    </message>
    <message>
        <source>Paid</source>
        <translation>花費（元）</translation>
    </message>
    <message>
        <source>dearest path</source>
        <translation>最貴的路徑</translation>
    </message>
    <message>
        <source>if correct: stop, else pay the guess</source>
        <translation>若猜中：結束，否則猜幾付幾元</translation>
    </message>
    <message>
        <source>Pay for wrong guesses</source>
        <translation>猜錯付錢</translation>
    </message>
    <message>
        <source>A wrong guess costs its own value.</source>
        <translation>猜錯要付錢：猜多少就付多少元。</translation>
    </message>
    <message>
        <source>The bill is now %1.</source>
        <translation>到現在共付了 %1。</translation>
    </message>
    <message>
        <source>The bill comes to %1.</source>
        <translation>總共付了 %1。</translation>
    </message>
    <message>
        <source>paid %1</source>
        <translation>已付 %1</translation>
    </message>
    <message>
        <source>paid %1 of a sure budget of %2</source>
        <translation>已付 %1，保底預算 %2</translation>
    </message>
    <message>
        <source>paid %1; the cheapest worst case is %2</source>
        <translation>已付 %1；最佳策略最多花 %2</translation>
    </message>
    <message>
        <source>Guess %1: whatever the answers, the rest of the game costs at most %2.</source>
        <translation>猜 %1：無論怎麼回答，從現在起最多花 %2。</translation>
    </message>
    <message>
        <source>Guess %1, which needs the fewest guesses on average, whatever they cost.</source>
        <translation>猜 %1：這樣平均次數最少，花多少錢不考慮。</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>位</translation>
    </message>
    <message>
        <source>check</source>
        <translation>檢查</translation>
    </message>
    <message>
        <source>In a true word, each check has an even number of 1s. A wrong bit spoils just the checks that add up to its number.</source>
        <translation>沒有出錯時，每組檢查裡 1 的個數都是偶數。錯了一位，把沒通過的檢查編號相加，正好是出錯的位置。</translation>
    </message>
    <message>
        <source>Failed checks: %1 = %2, so bit %2 is wrong</source>
        <translation>沒通過的檢查：%1 = %2，所以第 %2 位錯了</translation>
    </message>
    <message>
        <source>Failed checks: %1 = %2, so no bit is wrong</source>
        <translation>沒通過的檢查：%1 = %2，所以沒有出錯</translation>
    </message>
    <message>
        <source>%1 is the codeword of %2</source>
        <translation>%1 是 %2 的碼字</translation>
    </message>
    <message>
        <source>Hamming&apos;s checks</source>
        <translation>漢明碼的同位檢查</translation>
    </message>
    <message>
        <source>heard: %1</source>
        <translation>收到：%1</translation>
    </message>
    <message>
        <source>The checks appear here when Hamming&apos;s strategy asks.</source>
        <translation>用「漢明」策略提問時，這裡會顯示同位檢查的過程。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>預測</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提問</translation>
    </message>
    <message>
        <source>marked: %1</source>
        <translation>已選：%1</translation>
    </message>
    <message>
        <source>Each item has a codeword, and each question asks for one bit</source>
        <translation>每個選項都有一個碼字，每次問其中一位</translation>
    </message>
    <message>
        <source>Codewords: yes is 1, no is 0</source>
        <translation>碼字：「是」記 1，「否」記 0</translation>
    </message>
    <message>
        <source>%1 only with a lie</source>
        <translation>其中 %1 項要說過謊才成立</translation>
    </message>
    <message>
        <source>Each item starts as a tree of its own. Merge the two lightest, again and again.</source>
        <translation>一開始，每個選項自成一棵樹。每次合併權重最小的兩棵。</translation>
    </message>
    <message>
        <source>One tree is left. Each merge costs its items one question.</source>
        <translation>只剩一棵樹了。每合併一次，其中的選項就要多問一次。</translation>
    </message>
    <message>
        <source>One tree is left. Each merge costs its items one question, so the merges&apos; chances add up to the mean, %1.</source>
        <translation>只剩一棵樹了。每合併一次，其中的選項就要多問一次，所以把各次合併的機率相加，就是平均次數 %1。</translation>
    </message>
    <message>
        <source>The two lightest are %1 (%2) and %3 (%4). They merge into one tree of %5.</source>
        <translation>權重最小的是 %1（%2）和 %3（%4），合併成一棵權重為 %5 的樹。</translation>
    </message>
    <message>
        <source>entropy H = %1</source>
        <translation>熵 H = %1</translation>
    </message>
    <message>
        <source>Huffman&apos;s mean %1</source>
        <translation>霍夫曼平均 %1 次</translation>
    </message>
    <message>
        <source>Fano&apos;s mean %1</source>
        <translation>范諾平均 %1 次</translation>
    </message>
    <message>
        <source>Huffman&apos;s tree</source>
        <translation>霍夫曼樹</translation>
    </message>
    <message>
        <source>merge %1 of %2</source>
        <translation>第 %1 次合併，共 %2 次</translation>
    </message>
    <message>
        <source>The tree appears here when Huffman&apos;s strategy asks.</source>
        <translation>用「霍夫曼」策略提問時，這裡會顯示霍夫曼樹。</translation>
    </message>
    <message>
        <source>Read an item&apos;s codeword from the top: 1 for each step left, 0 for each step right.</source>
        <translation>從根往下走，向左記 1，向右記 0，就得到每個選項的碼字。</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>asked</source>
        <translation>已問的</translation>
    </message>
    <message>
        <source>%1 promised %2 bits, and no strategy’s question promised more.</source>
        <translation>問 %1 的期望資訊量是 %2 位元，不輸給任何一種策略。</translation>
    </message>
    <message>
        <source>%1 promised %2 bits; a strategy’s question, %3, promised %4.</source>
        <translation>問 %1 的期望資訊量是 %2 位元；有的策略會問 %3，有 %4 位元。</translation>
    </message>
    <message>
        <source>Yes/no questions to be sure, with no lie, ⌈log₂n⌉</source>
        <translation>不說謊時，保證找到所需的提問次數 ⌈log₂n⌉</translation>
    </message>
    <message>
        <source>There is no item “%1”. Choose from %2.</source>
        <translation>沒有「%1」這一項。請從 %2 中選擇。</translation>
    </message>
    <message>
        <source>A question needs at least one item, as in %1.</source>
        <translation>問題至少要包含一項，例如 %1。</translation>
    </message>
    <message>
        <source>bit %1 = %2</source>
        <translation>第%1位=%2</translation>
    </message>
    <message>
        <source>Is it %1?</source>
        <translation>是 %1 嗎？</translation>
    </message>
    <message>
        <source>Is it one of %1?</source>
        <translation>是 %1 其中一個嗎？</translation>
    </message>
    <message>
        <source>Is it one of the %1 marked items?</source>
        <translation>在標出的這 %1 項裡嗎？</translation>
    </message>
    <message>
        <source>Their codewords have a %1 as bit %2.</source>
        <translation>它們的碼字第 %2 位都是 %1。</translation>
    </message>
    <message>
        <source>Huffman&apos;s tree splits here: %1 against %2.</source>
        <translation>霍夫曼樹在這裡分岔：兩邊各占 %1 和 %2。</translation>
    </message>
    <message>
        <source>With the likeliest first, the most even cut is %1 against %2.</source>
        <translation>依機率由大到小排，這樣分最平均：兩邊各占 %1 和 %2。</translation>
    </message>
    <message>
        <source>That is the first half of what is left: %1 against %2.</source>
        <translation>這是剩餘選項的前一半：兩邊各占 %1 和 %2。</translation>
    </message>
    <message>
        <source>No item left is likelier: %1 against %2.</source>
        <translation>剩餘選項裡它的機率最大：占 %1，其餘占 %2。</translation>
    </message>
    <message>
        <source>This game would fill %1 pages, and the most is %2. Choose a shorter game.</source>
        <translation>這一局需要 %1 頁，但最多只能有 %2 頁。請選較短的一局。</translation>
    </message>
    <message>
        <source>Mark the results that students hand in from a homework page.</source>
        <translation>統計學生從作業網頁交來的成績代碼。</translation>
    </message>
    <message>
        <source>guesswork marks LESSON FILE... [OPTIONS]</source>
        <translation>guesswork marks 課程 檔案... [選項]</translation>
    </message>
    <message>
        <source>a picture of one scene of the lesson</source>
        <translation>把課程的一個場景存成圖片</translation>
    </message>
    <message>
        <source>that scene at its end, with its answer</source>
        <translation>畫出該場景結束時的樣子，附答案</translation>
    </message>
    <message>
        <source>worksheet; of a lesson also slides, notes or homework</source>
        <translation>worksheet；課程還可以選 slides、notes 或 homework</translation>
    </message>
    <message>
        <source>how many different worksheets of a game (default: 1)</source>
        <translation>一個遊戲出幾版不同的學習單（預設：1）</translation>
    </message>
    <message>
        <source>for a worksheet&apos;s answers (default: NAME-key.pdf, unless that exists)</source>
        <translation>學習單的參考答案存到這裡（預設：NAME-key.pdf，除非它已存在）</translation>
    </message>
    <message>
        <source>The game as a PDF, a page per step…</source>
        <translation>本局存為 PDF，每步一頁…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>A worksheet and its answer key</source>
        <translation>學習單和參考答案</translation>
    </message>
    <message>
        <source>The same for all…</source>
        <translation>全班同一版…</translation>
    </message>
    <message>
        <source>%1 variants…</source>
        <translation>%1 版不同的題目…</translation>
    </message>
    <message>
        <source>Mark the homework…</source>
        <translation>統計作業成績…</translation>
    </message>
    <message>
        <source>This game is too large for a homework page, which holds every move: up to %1 secrets and %2 moves. Use a smaller game, or a hidden secret in a game that ends on the right guess.</source>
        <translation>作業網頁要存下每一種走法，最多 %1 個謎底、%2 種走法，這個遊戲太大了。請把遊戲改小，或在猜中就結束的遊戲裡改用事先藏好的謎底。</translation>
    </message>
    <message>
        <source>This game has more than %1 different guesses, which is too many for a homework page. Use a smaller game, or ask for a number or a choice.</source>
        <translation>這個遊戲有超過 %1 種猜法，作業網頁放不下。請把遊戲改小，或改成填數字題、選擇題。</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>請輸入 %1 到 %2 之間的整數。</translation>
    </message>
    <message>
        <source>That is not a guess in this game. Type one such as %1.</source>
        <translation>這個遊戲不能這樣猜。請照 %1 的樣子輸入。</translation>
    </message>
    <message>
        <source>Choose some of them, but not all.</source>
        <translation>請選出其中一部分，不能全選。</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作業</translation>
    </message>
    <message>
        <source>Scenes: %1 · Questions: %2</source>
        <translation>%1 個場景 · %2 題</translation>
    </message>
    <message>
        <source>Your first try at each question counts. After a wrong answer you are told why, and may try again. At the end you get a result to hand in.</source>
        <translation>每一題以第一次作答計分。答錯會告訴你原因，還可以再試。做完會得到一組成績代碼，請交給老師。</translation>
    </message>
    <message>
        <source>This browser does not keep your progress. Finish before you close the page.</source>
        <translation>這個瀏覽器無法儲存進度。請做完再關閉網頁。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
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
        <translation>揭曉答案</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一個場景</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Answer first</source>
        <translation>請先作答</translation>
    </message>
    <message>
        <source>Your result</source>
        <translation>我的成績</translation>
    </message>
    <message>
        <source>Scene %1 of %2</source>
        <translation>場景 %1 / %2</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 題，共 %2 題</translation>
    </message>
    <message>
        <source>Play it yourself, for no mark</source>
        <translation>自己玩一局，不計分</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Type one number, such as 7 or 2.5.</source>
        <translation>請輸入一個數，例如 7 或 2.5。</translation>
    </message>
    <message>
        <source>Choose an answer first.</source>
        <translation>請先選一個。</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>送出</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>刪除一位</translation>
    </message>
    <message>
        <source>I don&apos;t know</source>
        <translation>我不會</translation>
    </message>
    <message>
        <source>Stop trying</source>
        <translation>不再試了</translation>
    </message>
    <message>
        <source>That&apos;s right.</source>
        <translation>答對了！</translation>
    </message>
    <message>
        <source>Now it&apos;s right.</source>
        <translation>這次對了。</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>還不對。</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>還剩 %1 個</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>The secret: %1. You took %2.</source>
        <translation>謎底是 %1，你用了 %2。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>%1 of %2 right at the first try</source>
        <translation>共 %2 題，一次答對 %1 題</translation>
    </message>
    <message>
        <source>Questions still to do: %1.</source>
        <translation>還有 %1 題沒做完。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>繼續做</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Type your name to get your result.</source>
        <translation>填上姓名，就能得到成績代碼。</translation>
    </message>
    <message>
        <source>Hand this in: paste all of it into the form or the chat.</source>
        <translation>交作業：把下面整段貼到表單或聊天室裡。</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>複製成績代碼</translation>
    </message>
    <message>
        <source>Copied. Now paste it where your teacher asked.</source>
        <translation>已複製。請貼到老師指定的地方。</translation>
    </message>
    <message>
        <source>It is selected. Copy it with the browser&apos;s own menu or keys.</source>
        <translation>已選取。請用瀏覽器的選單或快速鍵複製。</translation>
    </message>
    <message>
        <source>That is the end of the lesson.</source>
        <translation>這堂課到此結束。</translation>
    </message>
    <message>
        <source>Clear it for the next student</source>
        <translation>清除，換下一位同學</translation>
    </message>
    <message>
        <source>Yes, clear my name and my answers</source>
        <translation>確定清除我的姓名和答案</translation>
    </message>
    <message>
        <source>If no lesson appears here, open this file in an up-to-date browser, not in a preview.</source>
        <translation>如果這裡沒有出現課程，請用較新的瀏覽器開啟這個檔案，不要用預覽。</translation>
    </message>
    <message>
        <source>That is far from what “%1” does here.</source>
        <translation>這和「%1」在這一步的猜法差得很遠。</translation>
    </message>
    <message>
        <source>This lesson has no checked question, so there is nothing to mark. Choose the lesson that the homework was made from.</source>
        <translation>這堂課沒有自動批改的題目，所以沒有成績可統計。請選擇匯出作業時用的那堂課。</translation>
    </message>
    <message>
        <source>By student</source>
        <translation>依學生</translation>
    </message>
    <message>
        <source>By question</source>
        <translation>依題目</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Name the table to write, ending in .xlsx or .csv.</source>
        <translation>請給出要寫入的表格檔名，以 .xlsx 或 .csv 結尾。</translation>
    </message>
    <message>
        <source>That file holds the results. Choose another name for the marks.</source>
        <translation>這個檔案裡是學生交來的成績代碼。請給成績表另取一個名稱。</translation>
    </message>
    <message>
        <source>Name the lesson, then the files with the results, as in “guesswork marks halving.guesswork form.csv”.</source>
        <translation>請先寫課程檔案，再寫存有成績代碼的檔案，例如「guesswork marks halving.guesswork form.csv」。</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>檔案 %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>學生 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Students marked: %1.</source>
        <translation>已統計 %1 位學生。</translation>
    </message>
    <message>
        <source>Not in the table: %1.</source>
        <translation>另有 %1 筆未計入。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Right at first try</source>
        <translation>一次答對</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>題號</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>作答人數</translation>
    </message>
    <message>
        <source>What was asked</source>
        <translation>題目</translation>
    </message>
    <message>
        <source>%1: this result is damaged. Ask for it again, copied whole.</source>
        <translation>%1：成績代碼不完整或有錯。請學生完整複製，再交一次。</translation>
    </message>
    <message>
        <source>%1: this result is from another lesson, or the questions have changed since. Mark it with the lesson that its homework was made from.</source>
        <translation>%1：這是另一堂課的成績代碼，或是題目後來改過。請用匯出那份作業的課程來統計。</translation>
    </message>
    <message>
        <source>%1: %2 handed in twice. It is the same result (%3), and counts once.</source>
        <translation>%1：%2 交了兩次。兩次成績相同（%3），只算一次。</translation>
    </message>
    <message>
        <source>%1: %2 handed in twice. The fuller result counts (%3).</source>
        <translation>%1：%2 交了兩次。以做得比較完整的那次為準（%3）。</translation>
    </message>
    <message>
        <source>%1 holds no result. A result has a code that starts with GW.</source>
        <translation>%1 裡沒有成績代碼。成績代碼以 GW 開頭。</translation>
    </message>
    <message>
        <source>%1: %2 has the name of an earlier row, but other work. It is another student, or one who started again.</source>
        <translation>%1：%2 與前面一列同名，但不是同一份作答。可能是另一位同學，也可能是重做了一遍。</translation>
    </message>
    <message>
        <source>right at the first try</source>
        <translation>一次答對</translation>
    </message>
    <message>
        <source>right at a later try</source>
        <translation>訂正後答對</translation>
    </message>
    <message>
        <source>not right</source>
        <translation>答錯</translation>
    </message>
    <message>
        <source>not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>There are more than %1 results. Mark one class at a time.</source>
        <translation>成績代碼超過了 %1 筆。請一個班一個班地統計。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>參考答案</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>“%1” cannot be followed by hand in this game.</source>
        <translation>在這個遊戲裡，「%1」沒辦法手算。</translation>
    </message>
    <message>
        <source>By hand, “%1” can be followed for up to %2 candidates, not %3.</source>
        <translation>手算「%1」，候選答案最多 %2 個，現在有 %3 個。</translation>
    </message>
    <message>
        <source>For a worksheet, choose a smaller game.</source>
        <translation>要出學習單，請把遊戲調小一些。</translation>
    </message>
    <message>
        <source>For a worksheet, change the game or choose one of: %1.</source>
        <translation>要出學習單，請調整遊戲，或改選：%1。</translation>
    </message>
    <message>
        <source>This game cannot be worked by hand. For a worksheet, choose another.</source>
        <translation>這個遊戲沒辦法手算。要出學習單，請換一個遊戲。</translation>
    </message>
    <message>
        <source>A worksheet needs at least %1 candidates. Choose a larger game.</source>
        <translation>學習單至少要有 %1 個候選答案。請把遊戲調大一些。</translation>
    </message>
    <message>
        <source>A worksheet needs two games of at most %1 turns each. Choose another size, or a quicker strategy.</source>
        <translation>學習單需要兩局遊戲，每局不超過 %1 步。請換個規模，或改選更快的策略。</translation>
    </message>
    <message numerus="yes">
        <source>This game gave only %n different sheet(s). Ask for fewer, or choose a larger game.</source>
        <translation>
            <numerusform>這個遊戲只出得了 %n 版不同的題目。請少要幾版，或把遊戲調大一些。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the file to write, ending in .%1.</source>
        <translation>請指定要寫入的檔案，以 .%1 結尾。</translation>
    </message>
    <message>
        <source>Name the file to write, ending in .pdf for slides or .html for homework. For a picture, add --scene.</source>
        <translation>請指定要寫入的檔案：投影片以 .pdf 結尾，作業以 .html 結尾。要儲存圖片，請加上 --scene。</translation>
    </message>
    <message>
        <source>The answer key would replace “%1”, so nothing was written. Name the key&apos;s file with --key: that one, to replace it, or another.</source>
        <translation>參考答案會取代「%1」，所以沒有寫入任何檔案。請用 --key 指定參考答案的檔案：要取代就寫這個檔名，否則另取一個。</translation>
    </message>
    <message>
        <source>The key needs a file of its own. Give it another name.</source>
        <translation>參考答案要另存一個檔案。請換個檔名。</translation>
    </message>
    <message>
        <source>This option does not go with a lesson&apos;s scene. Leave it out.</source>
        <translation>這個選項不能用於課程的場景。請拿掉。</translation>
    </message>
    <message>
        <source>This option does not go with the handout “%1” of a lesson. Leave it out.</source>
        <translation>這個選項不能用於課程的「%1」講義。請拿掉。</translation>
    </message>
    <message>
        <source>“%1” is made of a lesson. Name one after “render”.</source>
        <translation>「%1」要用課程來產生。請在「render」後面寫上課程檔案。</translation>
    </message>
    <message>
        <source>This option does not go with a worksheet. Leave it out.</source>
        <translation>這個選項不能用於學習單。請拿掉。</translation>
    </message>
    <message>
        <source>A worksheet is about one strategy. Keep one.</source>
        <translation>一份學習單只練一種策略。請只留一種。</translation>
    </message>
    <message>
        <source>This option is for a lesson. Name one after “render”.</source>
        <translation>這個選項用於課程。請在「render」後面寫上課程檔案。</translation>
    </message>
    <message>
        <source>This option is for a worksheet. Add --handout worksheet.</source>
        <translation>這個選項用於學習單。請加上 --handout worksheet。</translation>
    </message>
    <message>
        <source>How many are left</source>
        <translation>還剩幾個</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位元</translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>最佳猜法</translation>
    </message>
    <message>
        <source>Averages, worst cases and bounds</source>
        <translation>平均值、最差情況和下界</translation>
    </message>
    <message>
        <source>The sentence that says why</source>
        <translation>解說文字</translation>
    </message>
    <message>
        <source>This is not a Guesswork lesson. Choose a file that Guesswork saved.</source>
        <translation>這不是 Guesswork 課程。請選擇由 Guesswork 儲存的檔案。</translation>
    </message>
    <message>
        <source>The text at line %1 is not UTF-8; it may be GBK or Big5. Open the file in a text editor and save it as UTF-8.</source>
        <translation>第 %1 行的文字不是 UTF-8，可能是 Big5 或 GBK。請用文字編輯器開啟該檔案，另存為 UTF-8。</translation>
    </message>
    <message>
        <source>The file is damaged at line %1 (%2). Mend it there, or use another copy.</source>
        <translation>檔案第 %1 行已損壞（%2）。請修正該處，或改用其他副本。</translation>
    </message>
    <message>
        <source>Scene %1 has “%2” but no “kind”, so its odds are even. To use it, add &quot;kind&quot;: &quot;%3&quot; to “prior”.</source>
        <translation>場景 %1 有「%2」卻沒有「kind」，所以各數的機率相等。要使用它，請在「prior」中加上 &quot;kind&quot;: &quot;%3&quot;。</translation>
    </message>
    <message>
        <source>This lesson was saved by a newer version of Guesswork. Update Guesswork to open it.</source>
        <translation>這個課程是由較新版本的 Guesswork 儲存的。請更新 Guesswork 後再開啟。</translation>
    </message>
    <message>
        <source>A lesson needs a list of 1 to %1 scenes.</source>
        <translation>課程必須含有 1 到 %1 個場景。</translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <translation>場景 %1：%2</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>無法開啟「%1」。%2</translation>
    </message>
    <message>
        <source>“%1” cannot be saved. %2</source>
        <translation>無法儲存「%1」。%2</translation>
    </message>
    <message>
        <source>It is cut off or damaged. Copy the whole link again.</source>
        <translation>連結不完整或已損壞。請重新複製完整的連結。</translation>
    </message>
    <message>
        <source>It gives “%1” twice. Keep one.</source>
        <translation>「%1」出現了兩次。請只保留一個。</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. Use one of: %2.</source>
        <translation>沒有「%1」這堂課。可以用：%2。</translation>
    </message>
    <message>
        <source>This is too much for a link. Save it as a lesson, and send the file.</source>
        <translation>內容太多，連結放不下。請儲存成課程，再傳送檔案。</translation>
    </message>
    <message>
        <source>It is longer than %1 characters. Ask for the lesson&apos;s file instead.</source>
        <translation>連結超過了 %1 個字元。請對方改傳課程檔案。</translation>
    </message>
    <message>
        <source>The link cannot be opened. %1</source>
        <translation>無法開啟這個連結。%1</translation>
    </message>
    <message>
        <source>It must be a whole number or “%1”.</source>
        <translation>這裡必須是整數或「%1」。</translation>
    </message>
    <message>
        <source>It must list two to four strategies.</source>
        <translation>這裡必須列出兩到四種策略。</translation>
    </message>
    <message>
        <source>Every move needs a guess.</source>
        <translation>每一步都要有猜測。</translation>
    </message>
    <message>
        <source>Only the last move may lack its answer.</source>
        <translation>只有最後一步可以沒有回答。</translation>
    </message>
    <message>
        <source>It must name a language, such as en, zh_CN or zh_TW.</source>
        <translation>這裡必須是語言代碼，例如 en、zh_CN 或 zh_TW。</translation>
    </message>
    <message>
        <source>This build of Guesswork cannot show programs.</source>
        <translation>這個版本的 Guesswork 不能顯示程式。</translation>
    </message>
    <message>
        <source>Every choice needs a text.</source>
        <translation>每個選項都要有文字。</translation>
    </message>
    <message>
        <source>Give every choice a value, or none.</source>
        <translation>請讓每個選項都有 value，或是都沒有。</translation>
    </message>
    <message>
        <source>It must list two to six choices.</source>
        <translation>必須列出二到六個選項。</translation>
    </message>
    <message>
        <source>Mark a choice with &quot;right&quot;: true, or name the “figure” that decides.</source>
        <translation>請用 &quot;right&quot;: true 標出正確選項，或用「figure」指明依哪個數來判斷。</translation>
    </message>
    <message>
        <source>It must be 0 or more.</source>
        <translation>不能小於 0。</translation>
    </message>
    <message>
        <source>A game needs &quot;guesser&quot;: &quot;student&quot;, and a hidden secret or the adversary.</source>
        <translation>整局題需要 &quot;guesser&quot;: &quot;student&quot;，並且由電腦或對手來回答。</translation>
    </message>
    <message>
        <source>A guess or a game is asked on the Play page, about the scene&apos;s own setup.</source>
        <translation>問下一步或整局的題目，只能放在「對局」頁，並使用場景自己的設定。</translation>
    </message>
    <message>
        <source>The link is on the clipboard.</source>
        <translation>連結已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>The browser keeps the clipboard closed. Copy the link from its address bar.</source>
        <translation>瀏覽器不允許使用剪貼簿。請從網址列複製連結。</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>複製連結</translation>
    </message>
    <message>
        <source>Copy link to this game alone</source>
        <translation>只複製這一局的連結</translation>
    </message>
    <message>
        <source>Too low: for some secret that is not enough.</source>
        <translation>太少了：遇到最難猜的情況，這樣還不夠。</translation>
    </message>
    <message>
        <source>Too high: even the hardest secret does not need that much.</source>
        <translation>太多了：最難猜的情況也用不了這麼多。</translation>
    </message>
    <message>
        <source>Too low: the hard secrets pull the average up.</source>
        <translation>太小了：難猜的情況會把平均值拉高。</translation>
    </message>
    <message>
        <source>Too high: the easy secrets pull the average down.</source>
        <translation>太大了：好猜的情況會把平均值拉低。</translation>
    </message>
    <message>
        <source>Too low: the game is not over by then.</source>
        <translation>太少了：到那時遊戲還沒結束。</translation>
    </message>
    <message>
        <source>Too high: the game is over before that.</source>
        <translation>太多了：在那之前遊戲就結束了。</translation>
    </message>
    <message>
        <source>Too low: you have ruled out some that are still possible.</source>
        <translation>太少了：有些還有可能的，被你排除了。</translation>
    </message>
    <message>
        <source>Too high: you have counted some that are ruled out.</source>
        <translation>太多了：有些已經排除的，被你算進去了。</translation>
    </message>
    <message>
        <source>Too low: the secret is more uncertain than that.</source>
        <translation>太小了：不確定性比這更大。</translation>
    </message>
    <message>
        <source>Too high: the secret is less uncertain than that.</source>
        <translation>太大了：不確定性沒有這麼大。</translation>
    </message>
    <message>
        <source>Too low: on average its answer tells more than that.</source>
        <translation>太小了：平均來說，它的回答帶來的資訊比這多。</translation>
    </message>
    <message>
        <source>Too high: on average its answer tells less than that.</source>
        <translation>太大了：平均來說，它的回答帶不來這麼多資訊。</translation>
    </message>
    <message>
        <source>Too low: the answers point to a higher one.</source>
        <translation>太小了：從這些回答看，它應該更大。</translation>
    </message>
    <message>
        <source>Too high: the answers point to a lower one.</source>
        <translation>太大了：從這些回答看，它應該更小。</translation>
    </message>
    <message>
        <source>Too early: look at the later answers.</source>
        <translation>太早了：再看看後面的回答。</translation>
    </message>
    <message>
        <source>Too late: look at the earlier answers.</source>
        <translation>太晚了：再看看前面的回答。</translation>
    </message>
    <message>
        <source>None of the question&apos;s choices is right. Add one with the right value.</source>
        <translation>這道題沒有一個選項是對的。請加上數值正確的選項。</translation>
    </message>
    <message>
        <source>That is the average. The question asks about the hardest secret.</source>
        <translation>這是平均值。題目問的是最差情況。</translation>
    </message>
    <message>
        <source>That is for the hardest secret. The question asks for the average.</source>
        <translation>這是最差情況。題目問的是平均值。</translation>
    </message>
    <message>
        <source>That is too rough. Give more digits.</source>
        <translation>太粗略了，請多寫幾位數字。</translation>
    </message>
    <message>
        <source>That one comes to %1, and another does better.</source>
        <translation>這一項算出來是 %1，還有更好的。</translation>
    </message>
    <message>
        <source>The computer takes %1, but %2 is just as good.</source>
        <translation>電腦選的是 %1，不過 %2 也一樣好。</translation>
    </message>
    <message>
        <source>The answer to %1 is known already, so it teaches nothing.</source>
        <translation>%1 的回答已經知道了，問了也是白問。</translation>
    </message>
    <message>
        <source>%1 could leave %2 of the %3. Another guess is sure to leave fewer.</source>
        <translation>選 %1，%3 個裡可能還剩 %2 個。換一個，能保證剩得更少。</translation>
    </message>
    <message>
        <source>%1 may be tried, but it is not what “%2” does here.</source>
        <translation>%1 可以試，但「%2」在這一步不選它。</translation>
    </message>
    <message>
        <source>Your weakest guess was %1: it could leave %2 of the %3.</source>
        <translation>最吃虧的一步是 %1：%3 個裡可能還剩 %2 個。</translation>
    </message>
    <message>
        <source>The question cannot be checked: its figure is not known exactly for this game. Ask for another figure, or use a smaller game.</source>
        <translation>這道題無法批改：在這個遊戲裡算不出它的精確值。請改問別的數，或把遊戲改小。</translation>
    </message>
    <message>
        <source>The question cannot be checked: the scene&apos;s game has no end yet. Give it a secret, or all its answers.</source>
        <translation>這道題無法批改：這個場景的遊戲還沒有結局。請指定謎底，或給出全部回答。</translation>
    </message>
    <message>
        <source>The question cannot be checked: this secret is not a number. Ask for it as a choice.</source>
        <translation>這道題無法批改：這個謎底不是數。請改成選擇題。</translation>
    </message>
    <message>
        <source>The question cannot be checked: the game is over as the scene opens. Open it at an earlier step.</source>
        <translation>這道題無法批改：場景一開啟，遊戲就已經結束。請從較早的一步開始。</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答對了！</translation>
    </message>
    <message>
        <source>%1? %2</source>
        <extracomment>An answer that was typed, and what is said to it.</extracomment>
        <translation>%1？%2</translation>
    </message>
    <message>
        <source>Press again for the next lesson.</source>
        <translation>再按一次，進入下一課。</translation>
    </message>
    <message>
        <source>It is the class&apos;s turn.</source>
        <translation>輪到大家了。</translation>
    </message>
    <message>
        <source>Press again to go on without it.</source>
        <translation>再按一次可以跳過。</translation>
    </message>
    <message>
        <source>Decide on your answer first.</source>
        <translation>先想好你的答案。</translation>
    </message>
    <message>
        <source>Press again to see what happens.</source>
        <translation>再按一次，看看結果。</translation>
    </message>
    <message>
        <source>School</source>
        <translation>中小學</translation>
    </message>
    <message>
        <source>First programming course</source>
        <translation>程式設計入門</translation>
    </message>
    <message>
        <source>University</source>
        <translation>大學</translation>
    </message>
    <message>
        <source>%1 answers, so average ≥ %2 / log₂%1 = %3</source>
        <translation>每次有 %1 種回答，所以平均次數 ≥ %2 / log₂%1 = %3</translation>
    </message>
    <message>
        <source>the odds hold %1 bits</source>
        <translation>分布的熵為 %1 位元</translation>
    </message>
    <message>
        <source>%1 wins, with a score of %2.</source>
        <translation>「%1」獲勝，只用了 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 tie, with a score of %3.</source>
        <translation>%1和%2平手，都用了 %3。</translation>
    </message>
    <message>
        <source>Against the adversary, every game goes this way.</source>
        <translation>遇上刁難人的對手，每一局都是這樣。</translation>
    </message>
    <message>
        <source>One game proves little, so repeat it.</source>
        <translation>只看一局不準，多玩幾局看看。</translation>
    </message>
    <message>
        <source>Each strategy meets the adversary.</source>
        <translation>每種策略各自迎戰專門刁難人的對手。</translation>
    </message>
    <message>
        <source>All strategies look for the same secret.</source>
        <translation>所有策略都猜同一個謎底。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Press Space to begin.</source>
        <translation>按空白鍵開始。</translation>
    </message>
    <message>
        <source>%1 named %2, but the secret was %3. Repeat it, to see how rare that is.</source>
        <translation>「%1」認定是 %2，謎底卻是 %3。多玩幾局，看看這種錯有多罕見。</translation>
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
        <translation>位元</translation>
    </message>
    <message>
        <source>One bit is what halving the possibilities teaches.</source>
        <translation>把可能性減半，得到的資訊就是 1 位元。</translation>
    </message>
    <message>
        <source>entropy</source>
        <translation>熵</translation>
    </message>
    <message>
        <source>Entropy is how many bits are still to be learnt.</source>
        <translation>還需要多少位元才能確定謎底，叫作「熵」。</translation>
    </message>
    <message>
        <source>information</source>
        <translation>資訊量</translation>
    </message>
    <message>
        <source>A guess&apos;s information is how many bits its answer brings on average.</source>
        <translation>一次猜測平均能得到多少位元，叫作「資訊量」。</translation>
    </message>
    <message>
        <source>The less likely an answer, the greater its surprise.</source>
        <translation>回答越不可能出現，「意外度」就越大。</translation>
    </message>
    <message>
        <source>candidates</source>
        <translation>候選答案</translation>
    </message>
    <message>
        <source>The candidates are all that the secret could still be.</source>
        <translation>還有可能是謎底的，都叫「候選答案」。</translation>
    </message>
    <message>
        <source>worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>The worst case is what happens with the hardest secret.</source>
        <translation>「最差情況」就是碰上最難猜的謎底。</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>下界</translation>
    </message>
    <message>
        <source>A lower bound is a score that no strategy can beat.</source>
        <translation>任何策略都不可能比「下界」更少。</translation>
    </message>
    <message>
        <source>log₂n is how often n can be halved until 1 is left.</source>
        <translation>n 減半幾次才剩 1，這個次數就是 log₂n。</translation>
    </message>
    <message>
        <source>The program was not run on that game. Choose another rival in its place first.</source>
        <translation>這個程式沒有玩過那個遊戲。請先把它換成別的策略。</translation>
    </message>
    <message>
        <source>possible secrets</source>
        <translation>謎底有多少種可能</translation>
    </message>
    <message>
        <source>items in the list</source>
        <translation>串列的長度</translation>
    </message>
    <message>
        <source>%1, log scale</source>
        <translation>%1（對數座標）</translation>
    </message>
    <message>
        <source>%1, average</source>
        <translation>%1 平均</translation>
    </message>
    <message>
        <source>%1, worst</source>
        <translation>%1 最差</translation>
    </message>
    <message>
        <source>least average</source>
        <translation>平均次數的下界</translation>
    </message>
    <message>
        <source>Log scale: 10 to 100 is as wide as 100 to 1,000.</source>
        <translation>對數座標：從 10 到 100，和從 100 到 1000 一樣寬。</translation>
    </message>
    <message>
        <source>That bends a straight line, such as %1, upwards.</source>
        <translation>%1 本來是直線，在這裡才向上彎。</translation>
    </message>
    <message>
        <source>There is no curve for %1.</source>
        <translation>%1 沒有曲線可畫。</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候選答案</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>決策樹</translation>
    </message>
    <message>
        <source>What each guess would teach</source>
        <translation>每種猜法的資訊量</translation>
    </message>
    <message>
        <source>Repeated games</source>
        <translation>多局統計</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>演算法</translation>
    </message>
    <message>
        <source>As the game grows</source>
        <translation>成長曲線</translation>
    </message>
    <message>
        <source>the AI’s</source>
        <translation>電腦猜的</translation>
    </message>
    <message>
        <source>off the strategy</source>
        <translation>不是策略選的</translation>
    </message>
    <message>
        <source>the best</source>
        <translation>最好</translation>
    </message>
    <message>
        <source>good</source>
        <translation>不錯</translation>
    </message>
    <message>
        <source>fair</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>weak</source>
        <translation>較差</translation>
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
        <translation>你猜得很有方法。</translation>
    </message>
    <message>
        <source>Your score: %1. With this secret, “%2” scores %3, by %4.</source>
        <translation>你用了 %1。同一個謎底，「%2」要用 %3：%4。</translation>
    </message>
    <message>
        <source>magnified ×%1</source>
        <translation>放大 %1 倍</translation>
    </message>
    <message>
        <source>never the secret</source>
        <translation>不會是謎底</translation>
    </message>
    <message>
        <source>weight 0, so not in “worst”</source>
        <translation>權重為 0，不計入最差情況</translation>
    </message>
    <message>
        <source>%1 (to match: %2)</source>
        <translation>%1（目標：%2）</translation>
    </message>
    <message>
        <source>%1 (“%2”: %3)</source>
        <translation>%1（「%2」：%3）</translation>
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
        <translation>許多可能的樹之一</translation>
    </message>
    <message>
        <source>the one tree that seed %1 draws</source>
        <translation>亂數種子 %1 產生的樹</translation>
    </message>
    <message>
        <source>counts from a sample</source>
        <translation>個數為抽樣估計</translation>
    </message>
    <message>
        <source>the column with the picks or weights, by name or from 1</source>
        <translation>學生選的數或權重在哪一欄：欄名，或從 1 起的序號</translation>
    </message>
    <message>
        <source>the workbook&apos;s sheet, by name or counted from 1</source>
        <translation>讀哪張工作表：名稱，或從 1 起的序號</translation>
    </message>
    <message>
        <source>go on without the file&apos;s rows that cannot be used</source>
        <translation>略過檔案中無法使用的列</translation>
    </message>
    <message>
        <source>of the file: gbk, big5, windows-1252… (default: Unicode)</source>
        <translation>檔案的編碼：big5、gbk、windows-1252…（預設：Unicode）</translation>
    </message>
    <message>
        <source>Several columns are called “%1”. Give the number of one, counted from 1.</source>
        <translation>有好幾欄都叫「%1」。請改用序號指定，從 1 數起。</translation>
    </message>
    <message>
        <source>The table has no column “%1”. Choose one of: %2.</source>
        <translation>表格中沒有「%1」這一欄。可選擇：%2。</translation>
    </message>
    <message>
        <source>Name its encoding, as in --encoding gbk, big5 or windows-1252.</source>
        <translation>請指定檔案的編碼，例如 --encoding gbk、big5 或 windows-1252。</translation>
    </message>
    <message>
        <source>These rows cannot be used:</source>
        <translation>這些列無法使用：</translation>
    </message>
    <message>
        <source>No row is left. Correct them, or check the range and the column.</source>
        <translation>沒有可用的列。請改正，或檢查範圍和所選的欄。</translation>
    </message>
    <message>
        <source>Correct them, or add --skip-bad-rows to go on without them.</source>
        <translation>請改正，或加上 --skip-bad-rows 略過它們。</translation>
    </message>
    <message>
        <source>No row holds a number to count. Check the column.</source>
        <translation>沒有一列含有可統計的數。請檢查所選的欄。</translation>
    </message>
    <message>
        <source>These rows are skipped:</source>
        <translation>已略過這些列：</translation>
    </message>
    <message>
        <source>The table names the items. Leave this option out.</source>
        <translation>表格已列出各項。請去掉這個選項。</translation>
    </message>
    <message>
        <source>This option goes with --prior picks:FILE or table:FILE. Add one, or leave it out.</source>
        <translation>這個選項要與 --prior picks:FILE 或 table:FILE 一起使用。請加上其中之一，或拿掉它。</translation>
    </message>
    <message>
        <source>As weights: %1</source>
        <translation>作為權重：%1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 欄</translation>
    </message>
    <message>
        <source>Numbers with a weight: %1.</source>
        <translation>有權重的數：%1 個。</translation>
    </message>
    <message>
        <source>Picks read: %1. Different numbers: %2.</source>
        <translation>已讀取 %1 個數，其中不同的有 %2 個。</translation>
    </message>
    <message>
        <source>Items with a weight: %1.</source>
        <translation>有權重的選項：%1 個。</translation>
    </message>
    <message>
        <source>Picks read: %1. Different answers: %2.</source>
        <translation>已讀取 %1 個回答，其中不同的有 %2 種。</translation>
    </message>
    <message>
        <source>Rows to mend or skip: %1.</source>
        <translation>有 %1 列需要改正或略過。</translation>
    </message>
    <message>
        <source>The game will show these words to the class.</source>
        <translation>遊戲會把這些文字顯示給全班看。</translation>
    </message>
    <message>
        <source>If a column holds weights, choose it as such above.</source>
        <translation>如果某一欄是權重，請在上方選它作為權重。</translation>
    </message>
    <message>
        <source>Numbers that nobody picked are still found.</source>
        <translation>沒人選的數也照樣能猜中。</translation>
    </message>
    <message>
        <source>Rows left out: %1.</source>
        <translation>未計入 %1 列。</translation>
    </message>
    <message>
        <source>Other sheets may hold picks too.</source>
        <translation>其他工作表裡可能也有學生選的數。</translation>
    </message>
    <message>
        <source>Choose the encoding above.</source>
        <translation>請在上方選擇編碼。</translation>
    </message>
    <message>
        <source>Several columns could hold the picks. Choose one above.</source>
        <translation>有好幾欄都可能是學生選的數。請在上方選擇一欄。</translation>
    </message>
    <message>
        <source>Row %1 (“%2”): %3</source>
        <translation>第 %1 列（「%2」）：%3</translation>
    </message>
    <message>
        <source>More such rows: %1</source>
        <translation>這樣的列還有 %1 列</translation>
    </message>
    <message>
        <source>Left out as a heading</source>
        <translation>是標題，不計入</translation>
    </message>
    <message>
        <source>Left out as a name or a time</source>
        <translation>是姓名或時間，不計入</translation>
    </message>
    <message>
        <source>Left out, since the workbook hides it</source>
        <translation>在活頁簿裡是隱藏的，不計入</translation>
    </message>
    <message>
        <source>Left out as a total or other summary</source>
        <translation>是合計或其他統計，不計入</translation>
    </message>
    <message>
        <source>Left out, with no answer</source>
        <translation>沒有作答，不計入</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已略過</translation>
    </message>
    <message>
        <source>Not a number</source>
        <translation>不是數字</translation>
    </message>
    <message>
        <source>Not written as the other picks are</source>
        <translation>寫法和其他人選的數不同</translation>
    </message>
    <message>
        <source>Not a whole number</source>
        <translation>不是整數</translation>
    </message>
    <message>
        <source>Outside the range %1</source>
        <translation>不在範圍 %1 內</translation>
    </message>
    <message>
        <source>The mark could stand for decimals or thousands</source>
        <translation>分不清是小數點還是千分位符號</translation>
    </message>
    <message>
        <source>Not a weight of 0 or more</source>
        <translation>權重必須是不小於 0 的數</translation>
    </message>
    <message>
        <source>Mixes percentages with plain numbers</source>
        <translation>百分比與普通的數混用</translation>
    </message>
    <message>
        <source>An earlier row gives its weight</source>
        <translation>前面已有一列給出它的權重</translation>
    </message>
    <message>
        <source>A weight with no name</source>
        <translation>有權重，卻沒有名稱</translation>
    </message>
    <message>
        <source>Not one of the items</source>
        <translation>沒有這一項</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>已計入</translation>
    </message>
    <message>
        <source>Some text in the file does not decode.</source>
        <translation>檔案裡有亂碼。</translation>
    </message>
    <message>
        <source>Row %1 does not decode, and may be a total and not a pick.</source>
        <translation>第 %1 列是亂碼，它可能是合計，而不是學生選的數。</translation>
    </message>
    <message>
        <source>Row %1 does not decode, so its item cannot be named.</source>
        <translation>第 %1 列是亂碼，無法得知選項的名稱。</translation>
    </message>
    <message>
        <source>The sheet “%1” is read.</source>
        <translation>讀取的是工作表「%1」。</translation>
    </message>
    <message>
        <source>Other sheets may hold picks too: %1. Choose one with --sheet.</source>
        <translation>這些工作表裡可能也有學生選的數：%1。可以用 --sheet 選擇。</translation>
    </message>
    <message>
        <source>The items are read from “%1”, and their weights from “%2”.</source>
        <translation>選項取自「%1」，權重取自「%2」。</translation>
    </message>
    <message>
        <source>There is no number to read. Write the numbers in digits.</source>
        <translation>沒有可讀的數。請用阿拉伯數字書寫。</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”. Choose one of: %2.</source>
        <translation>活頁簿裡沒有工作表「%1」。請從中選擇：%2。</translation>
    </message>
    <message>
        <source>“%1” is not a workbook, so it has no sheet to choose.</source>
        <translation>「%1」不是活頁簿，沒有工作表可選。</translation>
    </message>
    <message>
        <source>Row %1 has a quotation mark that is not closed or is out of place. Remove it.</source>
        <translation>第 %1 列有一個引號沒有配對或位置不對。請刪除它。</translation>
    </message>
    <message>
        <source>The table has more than %1 rows or %2 cells. Keep only the ones that are needed.</source>
        <translation>表格超過 %1 列或 %2 個儲存格。請只保留需要的部分。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>The table has no column %1. Choose another.</source>
        <translation>表格沒有第 %1 欄。請另選一欄。</translation>
    </message>
    <message>
        <source>Several columns hold words: %1. Choose the one with the picks.</source>
        <translation>有好幾欄都是文字：%1。請指出哪一欄是學生的回答。</translation>
    </message>
    <message>
        <source>Several columns hold numbers: %1. Choose the one with the picks.</source>
        <translation>有好幾欄都是數字：%1。請指出哪一欄是學生選的數。</translation>
    </message>
    <message>
        <source>“%1” is not a known encoding. Use one such as: %2.</source>
        <translation>「%1」不是已知的編碼。可用的有：%2。</translation>
    </message>
    <message>
        <source>“%1” cannot be read as text or as an .xlsx workbook. In your spreadsheet, save it as .xlsx or CSV, with no password.</source>
        <translation>「%1」無法當作文字或 .xlsx 活頁簿讀取。請在試算表中把它另存為 .xlsx 或 CSV，不要設密碼。</translation>
    </message>
    <message>
        <source>“%1” unpacks to more than %2 MB. Copy the picks into a new file.</source>
        <translation>「%1」解壓縮後超過 %2 MB。請把學生選的數複製到新檔案。</translation>
    </message>
    <message>
        <source>The line is too long. Put each pick on a line of its own.</source>
        <translation>這一行太長。請每行只寫一個數。</translation>
    </message>
    <message>
        <source>Several columns hold weights: %1. Choose one.</source>
        <translation>有好幾欄都是權重：%1。請選擇一欄。</translation>
    </message>
    <message>
        <source>A table of odds needs two columns: each number, then its weight.</source>
        <translation>機率表需要兩欄：先是數，再是它的權重。</translation>
    </message>
    <message>
        <source>To run them all the same, add --unconfined.</source>
        <translation>若仍要執行，請加上 --unconfined。</translation>
    </message>
    <message>
        <source>This option is for a program. Add --program FILE.</source>
        <translation>這個選項用於程式。請加上 --program FILE。</translation>
    </message>
    <message>
        <source>Name the program to show, with --program FILE.</source>
        <translation>請用 --program FILE 指定要顯示的程式。</translation>
    </message>
    <message>
        <source>This option does not go with a program. Leave it out.</source>
        <translation>這個選項不能用於程式。請拿掉。</translation>
    </message>
    <message>
        <source>Name the programs or their folder, as in “guesswork check class”.</source>
        <translation>請給出程式或其所在的資料夾，如「guesswork check class」。</translation>
    </message>
    <message>
        <source>Interrupted, with %1 of %2 students marked. Run it again for all.</source>
        <translation>已中斷，%2 位學生中已批改 %1 位。要批改全部，請重新執行。</translation>
    </message>
    <message>
        <source>Run and mark students&apos; programs.</source>
        <translation>執行並批改學生的程式。</translation>
    </message>
    <message>
        <source>guesswork check PATH... [OPTIONS]</source>
        <translation>guesswork check 路徑... [選項]</translation>
    </message>
    <message>
        <source>run this program as check does, and show it</source>
        <translation>像 check 那樣執行這個程式，並畫出來</translation>
    </message>
    <message>
        <source>list: how to call the function, as in &apos;find(target, items)&apos;</source>
        <translation>list：函式的呼叫方式，如 &apos;find(target, items)&apos;</translation>
    </message>
    <message>
        <source>list: returned or printed text that means present</source>
        <translation>list：表示「找到」的回傳或輸出文字</translation>
    </message>
    <message>
        <source>the text around a guess, as in &apos;Is it {}&apos;</source>
        <translation>猜測前後的文字，如 &apos;是{}嗎&apos;</translation>
    </message>
    <message>
        <source>its answers for a lower secret, a right guess, a higher secret</source>
        <translation>它接受的回答，依序表示謎底更小、猜對、謎底更大</translation>
    </message>
    <message>
        <source>typed first; may be repeated, and hold {min}, {max}, {secret}</source>
        <translation>先輸入的一行；可重複，可含 {min}、{max}、{secret}</translation>
    </message>
    <message>
        <source>starts a program in any other language, as in &apos;sh {}&apos;</source>
        <translation>啟動其他任何語言的程式，例如 &apos;sh {}&apos;</translation>
    </message>
    <message>
        <source>runs once, first, as in &apos;g++ {} -o main&apos;</source>
        <translation>事先執行一次，如 &apos;g++ {} -o main&apos;</translation>
    </message>
    <message>
        <source>run programs even where nothing can confine them</source>
        <translation>即使無法隔離也執行程式</translation>
    </message>
    <message>
        <source>If it was written for another range, set --min and --max.</source>
        <translation>如果它是為別的範圍寫的，請設定 --min 和 --max。</translation>
    </message>
    <message>
        <source>Say with --found what text means present.</source>
        <translation>請用 --found 說明哪些文字表示存在。</translation>
    </message>
    <message>
        <source>Pick the index out with --call, as in “find(items, target)[0]”.</source>
        <translation>請用 --call 取出索引，例如「find(items, target)[0]」。</translation>
    </message>
    <message>
        <source>Say how to call it with --call, as in “find(items, target)”.</source>
        <translation>請用 --call 說明如何呼叫，例如「find(items, target)」。</translation>
    </message>
    <message>
        <source>Check --game and --call.</source>
        <translation>請檢查 --game 和 --call。</translation>
    </message>
    <message>
        <source>Give its answers with --words, answer opening questions with --input, or mark its guess with --guess.</source>
        <translation>請用 --words 給出它接受的回答，用 --input 回答開頭的問題，或用 --guess 標出它的猜測。</translation>
    </message>
    <message>
        <source>Give it the secret with --input {secret}, and mark its guesses with --guess.</source>
        <translation>請用 --input {secret} 把謎底告訴它，並用 --guess 標出它的猜測。</translation>
    </message>
    <message>
        <source>Choose a part with --min and --max.</source>
        <translation>請用 --min 和 --max 選出一部分。</translation>
    </message>
    <message>
        <source>A program could not be started (%1). Close others and try again.</source>
        <translation>無法啟動程式（%1）。請關閉其他程式後再試一次。</translation>
    </message>
    <message>
        <source>Unconfined, a program can read and change your files and use the network. Run only code that you trust.</source>
        <translation>不受隔離的程式可以讀取、修改你的檔案，也可以連上網路。請只執行你信任的程式碼。</translation>
    </message>
    <message>
        <source>it is not installed</source>
        <translation>未安裝</translation>
    </message>
    <message>
        <source>it fails without a message</source>
        <translation>它失敗了，但沒有給出訊息</translation>
    </message>
    <message>
        <source>Programs cannot be confined here, neither by bubblewrap (%1) nor by the kernel&apos;s Landlock (%2). Install or allow the package bubblewrap, or use Linux 5.13 or later with Landlock turned on.</source>
        <translation>這裡無法隔離程式：bubblewrap 不行（%1），核心的 Landlock 也不行（%2）。請安裝或允許套件 bubblewrap，或使用開啟了 Landlock 的 Linux 5.13 以上版本。</translation>
    </message>
    <message>
        <source>Guesswork cannot confine programs on Windows. It can on Linux.</source>
        <translation>Guesswork 在 Windows 上無法隔離程式。在 Linux 上可以。</translation>
    </message>
    <message>
        <source>A program&apos;s folder cannot be made in “%1” (%2). Check that the disk has room.</source>
        <translation>無法在「%1」中為程式建立資料夾（%2）。請檢查磁碟是否還有空間。</translation>
    </message>
    <message numerus="yes">
        <source>%n are correct</source>
        <translation>
            <numerusform>%n 個正確</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are slow</source>
        <translation>
            <numerusform>%n 個太慢</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are wrong</source>
        <translation>
            <numerusform>%n 個結果錯誤</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n never end</source>
        <translation>
            <numerusform>%n 個停不下來</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crash</source>
        <translation>
            <numerusform>%n 個執行錯誤</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cannot be read</source>
        <translation>
            <numerusform>%n 個無法執行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are unclear</source>
        <translation>
            <numerusform>%n 個無法判定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try one by one</source>
        <translation>
            <numerusform>%n 個逐一嘗試</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess at random</source>
        <translation>
            <numerusform>%n 個隨機亂猜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keep the wrong half</source>
        <translation>
            <numerusform>%n 個留錯了一半</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stop after one look</source>
        <translation>
            <numerusform>%n 個只看一次就停</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stop one look early</source>
        <translation>
            <numerusform>%n 個少看了一次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss some items</source>
        <translation>
            <numerusform>%n 個漏掉了元素</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misreport a find</source>
        <translation>
            <numerusform>%n 個找到卻回報錯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fail if it is absent</source>
        <translation>
            <numerusform>%n 個找不到時出錯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fail on uneven lists</source>
        <translation>
            <numerusform>%n 個間隔不均時出錯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fail only at an end</source>
        <translation>
            <numerusform>%n 個只在端點出錯</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n give up too soon</source>
        <translation>
            <numerusform>%n 個太早放棄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n never move %1</source>
        <translation>
            <numerusform>%n 個的 %1 不動</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recurse for ever</source>
        <translation>
            <numerusform>%n 個無限遞迴</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n read outside the list</source>
        <translation>
            <numerusform>%n 個索引超出範圍</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n raise %1</source>
        <translation>
            <numerusform>%n 個引發 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It never looks at what is left.</source>
        <translation>剩下的部分，它始終沒有看。</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>回饋</translation>
    </message>
    <message>
        <source>Your teacher&apos;s comment</source>
        <translation>老師的評語</translation>
    </message>
    <message>
        <source>Cases passed: %1 of %2.</source>
        <translation>通過的測資：%1 / %2。</translation>
    </message>
    <message>
        <source>The smallest case that fails</source>
        <translation>出錯的最小測資</translation>
    </message>
    <message>
        <source>The dialogue that was tried</source>
        <translation>嘗試過的對話</translation>
    </message>
    <message>
        <source>Lines %1 to %2 of %3.</source>
        <translation>第 %1 至 %2 行，共 %3 行。</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>Your teacher set this verdict. The automatic one was “%1”.</source>
        <translation>這是老師給的判定。自動判定為「%1」。</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>略過的檔案</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>通過的測資</translation>
    </message>
    <message>
        <source>Cases tried</source>
        <translation>測試的測資</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最壞</translation>
    </message>
    <message>
        <source>Line at fault</source>
        <translation>出錯的行</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>評語</translation>
    </message>
    <message>
        <source>Changed from</source>
        <translation>原判定</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>No program was handed in.</source>
        <translation>沒有繳交程式。</translation>
    </message>
    <message>
        <source>No program</source>
        <translation>沒有程式</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 files or %3 MB. Choose a smaller folder.</source>
        <translation>「%1」超過 %2 個檔案或 %3 MB。請選擇小一點的資料夾。</translation>
    </message>
    <message>
        <source>“%1” cannot be opened as a zip archive. Download it again.</source>
        <translation>「%1」無法當作 zip 壓縮檔開啟。請重新下載。</translation>
    </message>
    <message>
        <source>It is not a program.</source>
        <translation>它不是程式。</translation>
    </message>
    <message>
        <source>Its language needs a command that runs it.</source>
        <translation>它的語言需要指定執行指令。</translation>
    </message>
    <message>
        <source>It only serves another of the student’s files.</source>
        <translation>它只是輔助該學生的另一個檔案。</translation>
    </message>
    <message>
        <source>It is a link to another file.</source>
        <translation>它是指向另一個檔案的連結。</translation>
    </message>
    <message>
        <source>It is too large.</source>
        <translation>它太大了。</translation>
    </message>
    <message>
        <source>It lies inside too many archives or folders.</source>
        <translation>它外面的壓縮檔或資料夾層數太多。</translation>
    </message>
    <message>
        <source>It cannot be opened: it is damaged or locked.</source>
        <translation>無法開啟：它已損壞或已加密。</translation>
    </message>
    <message>
        <source>Its name leads out of its archive.</source>
        <translation>它的名稱指向壓縮檔之外。</translation>
    </message>
    <message>
        <source>There are more than %1 programs. Choose a smaller folder.</source>
        <translation>程式超過 %1 個。請選擇小一點的資料夾。</translation>
    </message>
    <message>
        <source>“%1” holds no programs. Choose the folder or the zip archive that the class handed in.</source>
        <translation>「%1」中沒有程式。請選擇全班繳交的資料夾或 zip 壓縮檔。</translation>
    </message>
    <message>
        <source>This option is for a function that searches a list. Leave it out, or set --game to list.</source>
        <translation>此選項用於搜尋串列的函式。請去掉它，或把 --game 設為 list。</translation>
    </message>
    <message>
        <source>Add --command to say how to start what is built, such as ./main.</source>
        <translation>請加上 --command，說明如何啟動編譯結果，如 ./main。</translation>
    </message>
    <message>
        <source>This is not a regular expression. Put \ before a sign such as ( or *.</source>
        <translation>這不是正規表示式。請在 ( 或 * 之類的符號前加上 \。</translation>
    </message>
    <message>
        <source>Put {} once where the guess stands, as in “Is it {}”.</source>
        <translation>請在猜測所在的位置寫一個 {}，如「是{}嗎」。</translation>
    </message>
    <message>
        <source>Give three different words: for a lower secret, a right guess and a higher secret, as in h,c,l.</source>
        <translation>請給出三個不同的詞，依序表示謎底更小、猜中、謎底更大，如 h,c,l。</translation>
    </message>
    <message>
        <source>A program is started once for each secret, and this game has %1. Choose a game with up to %2.</source>
        <translation>每個謎底都要啟動一次程式，而這個遊戲有 %1 個謎底。請選擇不超過 %2 個的遊戲。</translation>
    </message>
    <message>
        <source>Its language is not one that Guesswork knows how to start.</source>
        <translation>Guesswork 不知道如何啟動這種語言的程式。</translation>
    </message>
    <message>
        <source>It gives %1.</source>
        <translation>程式回傳 %1。</translation>
    </message>
    <message>
        <source>It stops without finding the secret.</source>
        <translation>程式沒猜中就結束了。</translation>
    </message>
    <message>
        <source>It guesses %1, which is no whole number of this game.</source>
        <translation>程式猜了 %1，這不是本遊戲中的整數。</translation>
    </message>
    <message>
        <source>It guesses at random, whatever it is told.</source>
        <translation>無論得到什麼回答，它都隨機猜測。</translation>
    </message>
    <message>
        <source>It never ends.</source>
        <translation>程式陷入無窮迴圈。</translation>
    </message>
    <message>
        <source>It keeps guessing and never finds the secret.</source>
        <translation>程式一直在猜，卻始終猜不中。</translation>
    </message>
    <message>
        <source>It calls itself without end.</source>
        <translation>程式無窮遞迴。</translation>
    </message>
    <message>
        <source>It runs past the time limit.</source>
        <translation>程式執行逾時。</translation>
    </message>
    <message>
        <source>It prints without end.</source>
        <translation>程式不停地輸出。</translation>
    </message>
    <message>
        <source>It raises %1.</source>
        <translation>程式引發例外 %1。</translation>
    </message>
    <message>
        <source>It ends abnormally (%1).</source>
        <translation>程式異常結束（%1）。</translation>
    </message>
    <message>
        <source>It passes the memory limit.</source>
        <translation>程式占用的記憶體超出限制。</translation>
    </message>
    <message>
        <source>It starts too many processes.</source>
        <translation>程式啟動的行程太多。</translation>
    </message>
    <message>
        <source>It has a syntax error: %1.</source>
        <translation>它有語法錯誤：%1。</translation>
    </message>
    <message>
        <source>The build fails: %1.</source>
        <translation>編譯失敗：%1。</translation>
    </message>
    <message>
        <source>No search and no guessing was found in it.</source>
        <translation>其中沒有找到搜尋，也沒有找到猜測。</translation>
    </message>
    <message>
        <source>There is nothing to call (%1).</source>
        <translation>沒有可呼叫的內容（%1）。</translation>
    </message>
    <message>
        <source>Its code is longer than %1 bytes.</source>
        <translation>程式碼超過 %1 位元組。</translation>
    </message>
    <message>
        <source>It gives its result in words that are not understood, such as %1.</source>
        <translation>它用文字給出結果，但無法理解，例如 %1。</translation>
    </message>
    <message>
        <source>Its result, such as %1, is neither an index nor “not found”.</source>
        <translation>它的結果（例如 %1）既不是索引，也不是「找不到」。</translation>
    </message>
    <message>
        <source>No way was found to hand its function %1 a list and a target.</source>
        <translation>沒有找到把串列和目標交給它的函式 %1 的辦法。</translation>
    </message>
    <message>
        <source>It seems to search other things than numbers (%1).</source>
        <translation>它搜尋的似乎不是數（%1）。</translation>
    </message>
    <message>
        <source>Its search asks for input that is not understood.</source>
        <translation>它的搜尋要求輸入，但無法理解要輸入什麼。</translation>
    </message>
    <message>
        <source>Right every time, but its looks at the list could not be counted.</source>
        <translation>每次都正確，但無法統計它查看串列的次數。</translation>
    </message>
    <message>
        <source>It has several searches, whose verdicts differ: %1.</source>
        <translation>它有好幾個搜尋函式，判定各不相同：%1。</translation>
    </message>
    <message>
        <source>It needs %1, which is not installed or cannot be used here.</source>
        <translation>它需要 %1，但未安裝或在這裡無法使用。</translation>
    </message>
    <message>
        <source>It waits for input with no guess to answer, after “%1”.</source>
        <translation>它在「%1」之後等待輸入，卻沒有可回答的猜測。</translation>
    </message>
    <message>
        <source>No answers were found that its guesses follow.</source>
        <translation>沒有找到能左右它的猜測的回答。</translation>
    </message>
    <message>
        <source>It finds every secret, but only if its words for higher and lower are swapped.</source>
        <translation>它能找到每個謎底，但必須把表示「更大」和「更小」的回答對調。</translation>
    </message>
    <message>
        <source>Its range, %1, has more than %2 secrets to try.</source>
        <translation>它的範圍是 %1，要試的謎底超過 %2 個。</translation>
    </message>
    <message>
        <source>It answers its own guesses.</source>
        <translation>它自己回答自己的猜測。</translation>
    </message>
    <message>
        <source>It is right.</source>
        <translation>結果正確。</translation>
    </message>
    <message>
        <source>It was stopped at line %1.</source>
        <translation>執行到第 %1 行時被終止。</translation>
    </message>
    <message>
        <source>See line %1.</source>
        <translation>見第 %1 行。</translation>
    </message>
    <message>
        <source>Looking for %1 in %2.</source>
        <translation>在 %2 中搜尋 %1。</translation>
    </message>
    <message>
        <source>Right every time, with a mean of %1 and a worst of %2.</source>
        <translation>每次都正確，平均 %1，最多 %2。</translation>
    </message>
    <message>
        <source>It guesses at random.</source>
        <translation>程式是隨機猜的。</translation>
    </message>
    <message>
        <source>A worst of %1 is possible.</source>
        <translation>好的策略最多只要 %1。</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>太慢</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>無窮迴圈</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>執行錯誤</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>無法執行</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>無法判定</translation>
    </message>
    <message>
        <source>Expected index %1, got %2.</source>
        <translation>應得到索引 %1，實際得到 %2。</translation>
    </message>
    <message>
        <source>Expected “not found” (−1, None or False), got %1.</source>
        <translation>應得到「找不到」（−1、None 或 False），實際得到 %1。</translation>
    </message>
    <message>
        <source>There, %1 does not move.</source>
        <translation>在那裡，%1 沒有移動。</translation>
    </message>
    <message>
        <source>It fails only at an end of the range %1.</source>
        <translation>它只在範圍 %1 的端點出錯。</translation>
    </message>
    <message>
        <source>It looks like Python 2, and is run as Python 3.</source>
        <translation>這像是 Python 2 的程式碼，而這裡以 Python 3 執行。</translation>
    </message>
    <message>
        <source>“%1” does not work here (%2). Install a later version for the whole system.</source>
        <translation>「%1」在這裡無法使用（%2）。請為整個系統安裝較新的版本。</translation>
    </message>
    <message>
        <source>It needs the compiler %1. Install GCC: the package build-essential on Debian and Ubuntu, or MinGW-w64 on Windows.</source>
        <translation>它需要編譯器 %1。請安裝 GCC：Debian 和 Ubuntu 上是套件 build-essential，Windows 上是 MinGW-w64。</translation>
    </message>
    <message>
        <source>“%1” cannot be started. Install it for the whole system, or check its spelling.</source>
        <translation>無法啟動「%1」。請為整個系統安裝它，或檢查拼字。</translation>
    </message>
    <message>
        <source>there is no file “%1”</source>
        <translation>沒有檔案「%1」</translation>
    </message>
    <message>
        <source>It needs Java&apos;s compiler, javac. Install a JDK: the package default-jdk on Debian and Ubuntu, or one from adoptium.net.</source>
        <translation>它需要 Java 編譯器 javac。請安裝 JDK：Debian 和 Ubuntu 上是套件 default-jdk，也可以從 adoptium.net 取得。</translation>
    </message>
    <message>
        <source>It needs Node.js. Install the package nodejs on Debian and Ubuntu, or get it from nodejs.org.</source>
        <translation>它需要 Node.js。請在 Debian 和 Ubuntu 上安裝套件 nodejs，或從 nodejs.org 取得。</translation>
    </message>
    <message>
        <source>Running programs needs Python 3.8 or later, and none is on the PATH. Install it from python.org or with your system&apos;s package manager, or name yours in the settings.</source>
        <translation>執行程式需要 Python 3.8 以上的版本，但 PATH 中沒有。請從 python.org 或用系統的套件管理員安裝，或在設定中指定。</translation>
    </message>
    <message>
        <source>The settings name “%1” as Python, but it is not Python 3.8 or later. Name another, or leave that setting empty to use the PATH.</source>
        <translation>設定中指定的「%1」不是 Python 3.8 以上的版本。請另外指定，或將該項留空以使用 PATH。</translation>
    </message>
    <message>
        <source>This is not a call in Python. Write it like find(items, target).</source>
        <translation>這不是 Python 的函式呼叫。請寫成 find(items, target) 這樣。</translation>
    </message>
    <message>
        <source>Paste or type a program here.</source>
        <translation>請在這裡貼上或輸入程式。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The program&apos;s code</source>
        <translation>程式碼</translation>
    </message>
    <message>
        <source>What it looks at</source>
        <translation>它看了哪些</translation>
    </message>
    <message>
        <source>The tree that it makes</source>
        <translation>它形成的樹</translation>
    </message>
    <message>
        <source>All its cases</source>
        <translation>它的全部情況</translation>
    </message>
    <message>
        <source>These results do not fit the program&apos;s task. Delete this key, and run the program again.</source>
        <translation>這些結果與程式的任務不符。請刪除這個鍵，再重新執行程式。</translation>
    </message>
    <message>
        <source>A program can have at most %1 characters.</source>
        <translation>一個程式最多只能有 %1 個字元。</translation>
    </message>
    <message>
        <source>Programs cannot play this game.</source>
        <translation>這個遊戲不支援由程式來玩。</translation>
    </message>
    <message>
        <source>It must be a secret of the game or, for a list, a multiple of 5 up to 5 past the last item.</source>
        <translation>這裡必須是遊戲中可能的謎底；搜尋串列時則必須是 5 的倍數，且最多比最後一個元素大 5。</translation>
    </message>
    <message>
        <source>It guesses %1.</source>
        <translation>程式猜 %1。</translation>
    </message>
    <message>
        <source>It looks at %1, at index %2.</source>
        <translation>程式查看索引 %2 的 %1。</translation>
    </message>
    <message>
        <source>The answer is “%1”.</source>
        <translation>回答是「%1」。</translation>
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
        <translation>%1 等於 %2。</translation>
    </message>
    <message>
        <source>Line %1 tests %2.</source>
        <translation>第 %1 行判斷 %2。</translation>
    </message>
    <message>
        <source>Line %1 sets %2 to %3.</source>
        <translation>第 %1 行把 %2 設為 %3。</translation>
    </message>
    <message>
        <source>Line %1 leaves %2 at %3.</source>
        <translation>執行第 %1 行後，%2 仍是 %3。</translation>
    </message>
    <message>
        <source>Line %1 moves %2 from %3 to %4.</source>
        <translation>第 %1 行把 %2 從 %3 改為 %4。</translation>
    </message>
    <message>
        <source>Nothing has changed since the last round, so it will never end.</source>
        <translation>和上一輪相比什麼都沒變，陷入了無窮迴圈。</translation>
    </message>
    <message>
        <source>It has been at just this point before, so it will never end.</source>
        <translation>又回到了之前出現過的狀態，陷入了無窮迴圈。</translation>
    </message>
    <message>
        <source>It finds %1, with a score of %2.</source>
        <translation>程式猜中了 %1，用了 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Right: it finds %1, at index %2, after %n look(s).</source>
        <translation>
            <numerusform>正確：查看 %n 次後，在索引 %2 找到 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right: %1 is not in the list. That took %n look(s).</source>
        <translation>
            <numerusform>正確：%1 不在串列裡。共查看了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no result for this case. Choose another.</source>
        <translation>這筆測資沒有結果。請另選一筆。</translation>
    </message>
    <message>
        <source>On %1 items its mean is %2 and its worst %3.</source>
        <translation>串列有 %1 個元素時，平均查看 %2 次，最多 %3 次。</translation>
    </message>
    <message numerus="yes">
        <source>It is to look for %1 in a list of %n item(s).</source>
        <translation>
            <numerusform>要在 %n 個元素的串列中搜尋 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 runs.</source>
        <translation>執行第 %1 行。</translation>
    </message>
    <message>
        <source>Called as %1</source>
        <translation>呼叫方式：%1</translation>
    </message>
    <message>
        <source>Answered with %1</source>
        <translation>回答用詞：%1</translation>
    </message>
    <message>
        <source>%1, slider</source>
        <translation>%1滑桿</translation>
    </message>
    <message>
        <source>Secrets are</source>
        <translation>謎底的分布</translation>
    </message>
    <message>
        <source>Equally likely</source>
        <translation>機率均等</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>常態分布</translation>
    </message>
    <message>
        <source>Geometric</source>
        <translation>幾何分布</translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation>Zipf 分布</translation>
    </message>
    <message>
        <source>Typed weights</source>
        <translation>輸入權重</translation>
    </message>
    <message>
        <source>Drawn with the mouse</source>
        <translation>用滑鼠畫</translation>
    </message>
    <message>
        <source>The class&apos;s picks</source>
        <translation>全班選的數</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>標準差</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>公比</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指數</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>That view is not on show here. Leave out --view, or choose another.</source>
        <translation>這個畫面裡沒有該檢視。請拿掉 --view，或改選別的檢視。</translation>
    </message>
    <message>
        <source>The browser keeps the clipboard closed. Press Ctrl+V instead.</source>
        <translation>瀏覽器不允許使用剪貼簿。請改按 Ctrl+V。</translation>
    </message>
    <message>
        <source>%1 was handed to the browser. Look for it among your downloads.</source>
        <translation>已把 %1 交給瀏覽器，請到下載清單裡查看。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下載</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>檔案名稱</translation>
    </message>
    <message>
        <source>Download: %1</source>
        <translation>下載：%1</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已儲存 %1。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>取代檔案</translation>
    </message>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」已存在。要取代它嗎？</translation>
    </message>
    <message>
        <source>The browser could not read “%1”. Choose one file, not a folder.</source>
        <translation>瀏覽器讀不了「%1」。請選擇一個檔案，不要選資料夾。</translation>
    </message>
    <message>
        <source>The whole window</source>
        <translation>整個視窗</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 圖片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 向量圖 (*.svg)</translation>
    </message>
    <message>
        <source>Save a picture of</source>
        <translation>儲存為圖片</translation>
    </message>
    <message>
        <source>Copy a picture of</source>
        <translation>複製為圖片</translation>
    </message>
    <message>
        <source>The histogram as CSV…</source>
        <translation>直方圖存為 CSV…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>The tree as DOT…</source>
        <translation>決策樹存為 DOT…</translation>
    </message>
    <message>
        <source>Graphviz drawing (*.dot)</source>
        <translation>Graphviz 圖 (*.dot)</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>圖片已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>The browser keeps the clipboard closed. Save the picture instead.</source>
        <translation>瀏覽器不允許使用剪貼簿。請改成儲存圖片。</translation>
    </message>
    <message>
        <source>Files that Guesswork opens (%1)</source>
        <translation>Guesswork 能開啟的檔案 (%1)</translation>
    </message>
    <message>
        <source>First open the lesson that the homework was made from.</source>
        <translation>請先開啟產生這份作業的課程。</translation>
    </message>
    <message>
        <source>Mark a folder of programs…</source>
        <translation>批改資料夾中的程式…</translation>
    </message>
    <message>
        <source>Mark programs in files or a .zip…</source>
        <translation>批改程式檔案或 .zip…</translation>
    </message>
    <message>
        <source>Paste a program…</source>
        <translation>貼上一個程式…</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 item(s) left</source>
        <translation>
            <numerusform>%2 個元素中還剩 %1 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gap(s)</source>
        <translation>
            <numerusform>%1 個空隙</numerusform>
        </translation>
    </message>
    <message>
        <source>A lesson can take at most %1 MB. Split it, or use fewer pictures or weights.</source>
        <translation>一堂課最大 %1 MB。請把它拆開，或少用一些圖片或權重。</translation>
    </message>
    <message>
        <source>It must be the number 1, 2 or 3.</source>
        <translation>它必須是數字 1、2 或 3。</translation>
    </message>
    <message>
        <source>Give your own “answer” or a “figure”, not both.</source>
        <translation>自訂的「answer」和「figure」只能給一個。</translation>
    </message>
    <message>
        <source>It must lie within ±10¹⁵.</source>
        <translation>它必須在 ±10¹⁵ 以內。</translation>
    </message>
    <message>
        <source>It must be “number”, or list two to six choices.</source>
        <translation>它必須是「number」，或列出兩到六個選項。</translation>
    </message>
    <message>
        <source>A scene has a “question” or a “vote”, not both.</source>
        <translation>一個場景只能有「question」或「vote」其中之一。</translation>
    </message>
    <message>
        <source>The picture is more than %1 pixels wide or high. Make it smaller.</source>
        <translation>圖片的寬或高超過了 %1 像素。請把它縮小。</translation>
    </message>
    <message>
        <source>This is no PNG or JPEG picture, or it is damaged.</source>
        <translation>這不是 PNG 或 JPEG 圖片，或者已經損壞。</translation>
    </message>
    <message>
        <source>A picture can take at most 1 MB. The editor makes a larger one fit.</source>
        <translation>一張圖片最大 1 MB。用編輯器加入時，更大的圖片會自動縮小。</translation>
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
        <translation>再按一次，看電腦怎麼玩。</translation>
    </message>
    <message>
        <source>There are %1 choices. Type the hands for each, as in “A 12, B 7”.</source>
        <translation>共有 %1 個選項。請輸入每個選項的舉手人數，如「A 12, B 7」。</translation>
    </message>
    <message>
        <source>No line of that text answers this question. Copy the chat again.</source>
        <translation>這段文字裡沒有一行是這一題的回答。請重新複製聊天紀錄。</translation>
    </message>
    <message>
        <source>Answers counted: %1.</source>
        <translation>已計入 %1 個回答。</translation>
    </message>
    <message>
        <source>Lines left out: %1.</source>
        <translation>未計入的行：%1。</translation>
    </message>
    <message>
        <source>That text is too long. Copy only the answers to this question.</source>
        <translation>這段文字太長。請只複製這一題的回答。</translation>
    </message>
    <message>
        <source>This game has gone on too long. Wait for the next one.</source>
        <translation>這一局猜得太久了，請等下一局。</translation>
    </message>
    <message>
        <source>“%1” is not a score. Type whole numbers.</source>
        <translation>「%1」不是得分。請輸入整數。</translation>
    </message>
    <message>
        <source>“%1” is not a choice. They go from A to %2.</source>
        <translation>「%1」不是選項。選項是 A 到 %2。</translation>
    </message>
    <message>
        <source>The class: %1. “%2”: %3.</source>
        <translation>全班：%1。「%2」：%3。</translation>
    </message>
    <message>
        <source>Go on to race the best tree for these picks.</source>
        <translation>繼續，讓這些數的最佳樹來比一比。</translation>
    </message>
    <message>
        <source>Go on to play %1.</source>
        <translation>繼續就猜 %1。</translation>
    </message>
    <message>
        <source>Go back to vote again.</source>
        <translation>返回可再投一次。</translation>
    </message>
    <message>
        <source>Everyone plays</source>
        <translation>人人來猜</translation>
    </message>
    <message>
        <source>Everyone picks a number</source>
        <translation>人人選一個數</translation>
    </message>
    <message>
        <source>The class against the AI</source>
        <translation>全班對戰電腦</translation>
    </message>
    <message>
        <source>Predict the AI&apos;s guesses</source>
        <translation>預測電腦怎麼猜</translation>
    </message>
    <message>
        <source>Pick a number from %1 to %2.</source>
        <translation>從 %1 到 %2 選一個數。</translation>
    </message>
    <message>
        <source>What will the AI try next?</source>
        <translation>電腦下一步會猜什麼？</translation>
    </message>
    <message>
        <source>What should the class try next?</source>
        <translation>全班下一步該猜什麼？</translation>
    </message>
    <message>
        <source>In the class: %1</source>
        <translation>已加入 %1 人</translation>
    </message>
    <message>
        <source>Type the show of hands, or paste the chat.</source>
        <translation>請輸入舉手人數，或貼上聊天紀錄。</translation>
    </message>
    <message>
        <source>Type the scores, or paste the chat.</source>
        <translation>請輸入得分，或貼上聊天紀錄。</translation>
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
        <translation>討論一下，再投一次。</translation>
    </message>
    <message>
        <source>Live class</source>
        <translation>課堂互動</translation>
    </message>
    <message>
        <source>Let phones join</source>
        <translation>讓手機加入</translation>
    </message>
    <message>
        <source>A live class without phones</source>
        <translation>不用手機的課堂互動</translation>
    </message>
    <message>
        <source>Vote again</source>
        <translation>再投一次</translation>
    </message>
    <message>
        <source>Paste a chat</source>
        <translation>貼上聊天紀錄</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the chat first.</source>
        <translation>沒有可貼上的文字。請先複製聊天紀錄。</translation>
    </message>
    <message>
        <source>Lock the class</source>
        <translation>鎖定課堂</translation>
    </message>
    <message>
        <source>Devices…</source>
        <translation>裝置…</translation>
    </message>
    <message>
        <source>Use my phone as the clicker…</source>
        <translation>用我的手機當簡報筆…</translation>
    </message>
    <message>
        <source>Save the marks…</source>
        <translation>儲存成績…</translation>
    </message>
    <message>
        <source>End the class</source>
        <translation>結束課堂互動</translation>
    </message>
    <message>
        <source>start a live class, and print the address to join</source>
        <translation>開始課堂互動，並輸出加入的網址</translation>
    </message>
    <message>
        <source>No recovery copy can be kept, so save the marks soon. %1</source>
        <translation>無法保留復原副本，請儘快儲存成績。%1</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 活頁簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Unsaved marks</source>
        <translation>未儲存的成績</translation>
    </message>
    <message>
        <source>The class&apos;s answers have not been saved. Save them as a table of marks?</source>
        <translation>全班的回答還沒有儲存。要儲存為成績表嗎？</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Guesswork ended before the answers of the live class of %1 were saved. Save them now?</source>
        <translation>Guesswork 結束時，%1 的課堂互動的回答還沒有儲存。現在要儲存嗎？</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再問</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>You are in.</source>
        <translation>你已加入。</translation>
    </message>
    <message>
        <source>Look at the big screen.</source>
        <translation>請看大螢幕。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>送出</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在送出…</translation>
    </message>
    <message>
        <source>Type an answer first.</source>
        <translation>請先輸入答案。</translation>
    </message>
    <message>
        <source>Not this time.</source>
        <translation>這次沒答對。</translation>
    </message>
    <message>
        <source>Your name, if you like. Only the teacher sees it.</source>
        <translation>你的姓名（可不填，只有老師看得到）</translation>
    </message>
    <message>
        <source>I am the teacher</source>
        <translation>我是老師</translation>
    </message>
    <message>
        <source>On the computer, choose Class → Use my phone as the clicker, and type this code:</source>
        <translation>請在電腦上選「課堂 → 用我的手機當簡報筆」，再輸入這個驗證碼：</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Connecting… If this stays, check that you are on the class&apos;s Wi-Fi.</source>
        <translation>正在連線… 如果一直連不上，請確認已連上教室的 Wi-Fi。</translation>
    </message>
    <message>
        <source>The class has ended.</source>
        <translation>課堂互動已結束。</translation>
    </message>
    <message>
        <source>The teacher has removed this device from the class.</source>
        <translation>老師已把這台裝置移出課堂。</translation>
    </message>
    <message>
        <source>The class is locked. Ask the teacher to let you in.</source>
        <translation>課堂已鎖定。請老師讓你加入。</translation>
    </message>
    <message>
        <source>The class is full.</source>
        <translation>課堂人數已滿。</translation>
    </message>
    <message>
        <source>The class is open in another tab. Tap here to use this one.</source>
        <translation>課堂已在另一個分頁開啟。點這裡改用本頁。</translation>
    </message>
    <message>
        <source>You play against the adversary, who holds no secret.</source>
        <translation>你的對手不決定謎底，專門刁難你。</translation>
    </message>
    <message>
        <source>Everyone has a secret of their own to find.</source>
        <translation>每個人都有自己的謎底要猜。</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>你的答案：%1</translation>
    </message>
    <message>
        <source>About this lesson</source>
        <translation>這堂課怎麼上</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>給老師的話</translation>
    </message>
    <message>
        <source>Not yet on show</source>
        <translation>還沒揭曉</translation>
    </message>
    <message>
        <source>Teacher</source>
        <translation>老師</translation>
    </message>
    <message>
        <source>“%1” is not an address and a port, such as 192.168.1.20:8000.</source>
        <translation>「%1」不是位址加連接埠。請寫成 192.168.1.20:8000 這樣。</translation>
    </message>
    <message>
        <source>No phone shows that code. Look at your phone, and type it again.</source>
        <translation>沒有手機顯示這個驗證碼。請看一下手機，再輸入一次。</translation>
    </message>
    <message>
        <source>A page in a browser cannot serve phones; the installed program can. Here, type a show of hands or paste a chat.</source>
        <translation>瀏覽器裡的版本不能連接手機，安裝版可以。在這裡可以輸入舉手人數，或貼上聊天紀錄。</translation>
    </message>
    <message>
        <source>no such address</source>
        <translation>沒有這個位址</translation>
    </message>
    <message>
        <source>The class cannot be served at %1:%2 (%3). Choose another address or port.</source>
        <translation>無法在 %1:%2 開始課堂互動（%3）。請換一個位址或連接埠。</translation>
    </message>
    <message>
        <source>Hands: score×count</source>
        <translation>舉手：得分×人數</translation>
    </message>
    <message>
        <source>Hands: A×12 B×7</source>
        <translation>舉手：A×12 B×7</translation>
    </message>
    <message>
        <source>Hands: answer×count</source>
        <translation>舉手：答案×人數</translation>
    </message>
    <message>
        <source>A show of hands, or a pasted chat</source>
        <translation>舉手人數，或貼上的聊天紀錄</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>課堂</translation>
    </message>
    <message>
        <source>Type each answer with its hands, as in 50x12 25x3, or paste a chat.</source>
        <translation>輸入每個答案和舉手人數，如 50x12 25x3；也可以貼上聊天紀錄。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已鎖定</translation>
    </message>
    <message>
        <source>away</source>
        <translation>離線</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>裝置</translation>
    </message>
    <message>
        <source>Each phone shows its number. A device that is removed loses its answers.</source>
        <translation>每支手機上都顯示自己的編號。移出一台裝置，它的回答也一併刪除。</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>顯示姓名</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移出</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Your phone as the clicker</source>
        <translation>用手機當簡報筆</translation>
    </message>
    <message>
        <source>Join the class on your phone, and tap “I am the teacher”. Type the code that it shows, and press Enter.</source>
        <translation>用你的手機加入課堂，點「我是老師」。輸入手機上顯示的驗證碼，再按 Enter。</translation>
    </message>
    <message>
        <source>The code on your phone</source>
        <translation>手機上的驗證碼</translation>
    </message>
    <message>
        <source>Your phone is now the clicker.</source>
        <translation>你的手機現在就是簡報筆。</translation>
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
        <translation>第一猜，以及各自的資訊量</translation>
    </message>
    <message>
        <source>The class&apos;s paths</source>
        <translation>全班走過的路</translation>
    </message>
    <message>
        <source>filled: the tree of “%1” · thicker: more students</source>
        <translation>實心：「%1」的樹 · 越粗人越多</translation>
    </message>
    <message>
        <source>thicker: more students</source>
        <translation>越粗人越多</translation>
    </message>
    <message>
        <source>students</source>
        <translation>人數</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>網路</translation>
    </message>
    <message>
        <source>Join on your phone</source>
        <translation>用手機加入</translation>
    </message>
    <message>
        <source>This computer is on no network. Join the class&apos;s Wi-Fi, or turn on a hotspot: the address then changes by itself.</source>
        <translation>這台電腦沒有連上網路。請連上教室的 Wi-Fi，或開啟熱點，網址會自動更新。</translation>
    </message>
    <message>
        <source>Nobody yet? Phones must be on this computer&apos;s network. A firewall may be blocking Guesswork, or the Wi-Fi may keep its devices apart. A hotspot that this computer and the phones all join works.</source>
        <translation>還沒有人加入？手機和這台電腦必須在同一個網路裡。可能是防火牆擋住了 Guesswork，也可能是 Wi-Fi 隔離了各台裝置。讓電腦和手機都連同一個熱點就可以。</translation>
    </message>
    <message>
        <source>Scan the code, or type the address into a browser.</source>
        <translation>掃描 QR 碼，或在瀏覽器裡輸入網址。</translation>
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
        <translation>不在這段數線上：%1</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>預測 %2 次，命中 %1 次</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>%1 is coloured in %2, but grey in %3.</source>
        <translation>「%1」在 %2 中有顏色，在 %3 中卻是灰色。</translation>
    </message>
    <message>
        <source>%2 shows %1 at least %4 times, but %3 allows only %5.</source>
        <translation>%2 表明「%1」至少有 %4 個，%3 卻表明只有 %5 個。</translation>
    </message>
    <message>
        <source>%1 in place %2 is green in %3, but not in %4.</source>
        <translation>第 %2 位的「%1」在 %3 中是綠色，在 %4 中卻不是。</translation>
    </message>
    <message>
        <source>Place %1 is green for %2 in %3, and for %4 in %5.</source>
        <translation>同是第 %1 位，%3 的「%2」是綠色，%5 的「%4」也是綠色。</translation>
    </message>
    <message>
        <source>In %1, a grey %2 comes before a yellow one, but yellow is given from the left.</source>
        <translation>%1 中灰色的「%2」排在黃色的前面，可是黃色是從左往右給的。</translation>
    </message>
    <message>
        <source>%1 is yellow in %2, but no place is left for it.</source>
        <translation>「%1」在 %2 中是黃色，可是已經沒有位置可以放它。</translation>
    </message>
    <message>
        <source>Write the numbers without a separator of thousands, as in 10007.</source>
        <translation>數字請不要帶千位分隔符號，例如 10007。</translation>
    </message>
    <message>
        <source>“%1” has a number beside it, but “%2” has none. Give each word a line and a weight, or remove the numbers.</source>
        <translation>「%1」旁邊有數字，「%2」卻沒有。請讓每個詞各佔一列並都寫上權重，或去掉這些數字。</translation>
    </message>
    <message>
        <source>a bar for each pattern of colours, tallest first</source>
        <translation>每根長條是一種顏色組合，從高到低排列</translation>
    </message>
    <message numerus="yes">
        <source>%1 pattern(s)</source>
        <translation>
            <numerusform>%1 種組合</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 → %3 bits</source>
        <translation>%1：%2 → %3 位元</translation>
    </message>
    <message>
        <source>the best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 word(s)</source>
        <translation>
            <numerusform>%1 個詞</numerusform>
        </translation>
    </message>
    <message>
        <source>Add %1 to the list</source>
        <translation>把 %1 加入詞表</translation>
    </message>
    <message>
        <source>best guess</source>
        <translation>最佳猜法</translation>
    </message>
    <message>
        <source>Each bar holds the words that would give the same colours. The flatter the spread, the more bits.</source>
        <translation>每根長條代表會得到相同顏色的一組詞。越平坦，位元越多。</translation>
    </message>
    <message>
        <source>Each bar holds the words that would give the same colours.</source>
        <translation>每根長條代表會得到相同顏色的一組詞。</translation>
    </message>
    <message>
        <source>The words are given twice. Keep --list or --items.</source>
        <translation>詞表給了兩次。--list 和 --items 請只留一個。</translation>
    </message>
    <message>
        <source>Left out as a heading: “%1”.</source>
        <translation>已作為標題略去：「%1」。</translation>
    </message>
    <message>
        <source>Give each word alone, or each as [word, weight].</source>
        <translation>請都只寫詞，或都寫成 [詞, 權重]。</translation>
    </message>
    <message>
        <source>“%1” is not of length %2, as the words of this game are.</source>
        <translation>這個遊戲的詞長度都是 %2，「%1」不是。</translation>
    </message>
    <message>
        <source>That word is not on the list. Choose another, or add it to the list.</source>
        <translation>詞表裡沒有這個詞。請換一個，或把它加入詞表。</translation>
    </message>
    <message>
        <source>“%1” is not an answer. Give %2 marks, as in %3: G for green, Y for yellow and - for grey.</source>
        <translation>「%1」不是回答。請寫 %2 個標記，如 %3：G 是綠色，Y 是黃色，- 是灰色。</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>如 %1</translation>
    </message>
    <message numerus="yes">
        <source>Guess %1: at worst it leaves %2 word(s), and no guess does better.</source>
        <translation>
            <numerusform>猜 %1：運氣再差也只剩 %2 個詞，沒有比這更好的猜法。</numerusform>
        </translation>
    </message>
    <message>
        <source>Guess %1: it leaves the fewest words on average, %2.</source>
        <translation>猜 %1：平均剩下的詞最少，只有 %2 個。</translation>
    </message>
    <message>
        <source>Chance picks %1 from the words that still fit.</source>
        <translation>從還沒排除的詞中隨機挑一個：%1。</translation>
    </message>
    <message>
        <source>Guess %1, the first word on the list that fits every answer so far.</source>
        <translation>猜 %1：它是詞表中第一個符合所有回答的詞。</translation>
    </message>
    <message>
        <source>Guess %1, the opening that was given.</source>
        <translation>猜 %1：這是指定的開局詞。</translation>
    </message>
    <message>
        <source>Keep trying</source>
        <translation>繼續嘗試</translation>
    </message>
    <message>
        <source>If you give up, you cannot try this question again.</source>
        <translation>放棄以後，這一題就不能再答了。</translation>
    </message>
    <message>
        <source>Yes, I give up</source>
        <translation>確定放棄</translation>
    </message>
    <message>
        <source>The game is not over, and the goal allows no more turns.</source>
        <translation>遊戲還沒結束，但目標次數已經用完。</translation>
    </message>
    <message>
        <source>You stopped before the end of the game.</source>
        <translation>你沒有玩到最後。</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>你的猜測</translation>
    </message>
    <message>
        <source>The guess was</source>
        <translation>猜得如何</translation>
    </message>
    <message>
        <source>The answer was</source>
        <translation>運氣如何</translation>
    </message>
    <message>
        <source>That is not an answer in this game.</source>
        <translation>這個遊戲裡沒有這樣的回答。</translation>
    </message>
    <message>
        <source>No secret fits that answer and the earlier ones.</source>
        <translation>這個回答和之前的回答矛盾，沒有符合的謎底。</translation>
    </message>
    <message>
        <source>Take the last answer back</source>
        <translation>收回上一個回答</translation>
    </message>
    <message>
        <source>The computer says that it is %1. It took %2.</source>
        <translation>電腦認為是 %1，用了 %2。</translation>
    </message>
    <message>
        <source>This page cannot follow such an unlikely game any further.</source>
        <translation>這樣的對局太少見，本頁面無法繼續。</translation>
    </message>
    <message>
        <source>What do you think? It gets no mark.</source>
        <translation>你覺得呢？不計分。</translation>
    </message>
    <message>
        <source>That is my answer</source>
        <translation>就是這個答案</translation>
    </message>
    <message>
        <source>The picture of this scene</source>
        <translation>本場景的圖片</translation>
    </message>
    <message>
        <source>The answers point to %1. You took %2.</source>
        <translation>這些回答指向 %1，你用了 %2。</translation>
    </message>
    <message>
        <source>This option is for a program that plays. Leave it out, or set --game to number, pay, code or word.</source>
        <translation>此選項用於玩遊戲的程式。請去掉它，或把 --game 設為 number、pay、code 或 word。</translation>
    </message>
    <message>
        <source>Programs cannot play this game. Choose one of: list, number, pay, code, word.</source>
        <translation>這個遊戲不支援由程式來玩。可選擇：list、number、pay、code、word。</translation>
    </message>
    <message>
        <source>In this game the answers are not words. Leave this option out.</source>
        <translation>這個遊戲的回答不是用詞語表示的。請去掉此選項。</translation>
    </message>
    <message>
        <source>Your own list…</source>
        <translation>自己的詞表…</translation>
    </message>
    <message>
        <source>Yes and no would help about equally.</source>
        <translation>這樣問，「是」和「否」差不多一樣有用。</translation>
    </message>
    <message>
        <source>%1, at index %2</source>
        <translation>%1，索引是 %2</translation>
    </message>
    <message>
        <source>Look at the middle item: %1.</source>
        <translation>看正中間的元素 %1。</translation>
    </message>
    <message>
        <source>Look at the first item left: %1.</source>
        <translation>看剩下的第一個元素 %1。</translation>
    </message>
    <message>
        <source>Chance picks %1.</source>
        <translation>隨機看一個元素 %1。</translation>
    </message>
    <message>
        <source>The target comes after %1.</source>
        <translation>目標在 %1 後面。</translation>
    </message>
    <message>
        <source>The target comes before %1.</source>
        <translation>目標在 %1 前面。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is found in %2 look(s).</source>
        <translation>
            <numerusform>找到了 %1，共查看 %2 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>paid %1; the best plan never needs more than %2</source>
        <translation>已付 %1；最好的方法最多要 %2</translation>
    </message>
    <message>
        <source>The chances are %1 for yes and %2 for no.</source>
        <translation>「是」的可能占 %1，「否」占 %2。</translation>
    </message>
    <message>
        <source>The last row, “%1”, only sums up the others. Remove it.</source>
        <translation>最後的「%1」只是其餘各項的合計。請去掉它。</translation>
    </message>
    <message>
        <source>This scene has no answer yet. Write one, or have it checked.</source>
        <translation>這個場景還沒有答案。請寫下答案，或選擇批改方式。</translation>
    </message>
    <message>
        <source>That is the answer to the question, so it has to wait.</source>
        <translation>這正是題目的答案，所以必須等到揭曉。</translation>
    </message>
    <message>
        <source>The beginner&apos;s level has no bits. Turn it off under View first.</source>
        <translation>入門模式不顯示位元。請先在「檢視」裡關閉它。</translation>
    </message>
    <message>
        <source>Goal: at most %1</source>
        <translation>目標：最多 %1</translation>
    </message>
    <message>
        <source>You scored %1, and the goal is %2.</source>
        <translation>你用了 %1，目標是 %2。</translation>
    </message>
    <message>
        <source>That was luck: after the guess %1, another secret could bring the score to %2, and the goal is %3.</source>
        <translation>這是運氣好：猜 %1 之後，換一個謎底就可能要用 %2，而目標是 %3。</translation>
    </message>
    <message>
        <source>%1 tried %2: %3</source>
        <translation>%1：猜 %2，%3</translation>
    </message>
    <message>
        <source>See how it wants its answers typed, answer opening questions with --input, or mark its guess with --guess.</source>
        <translation>請查看它要求怎樣輸入回答，用 --input 回答開頭的提問，或用 --guess 標出它的猜測。</translation>
    </message>
</context>
<context>
    <name>TileBoard</name>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Click the tiles to colour them, then OK.</source>
        <translation>點選方塊塗色，再按「確定」。</translation>
    </message>
    <message>
        <source>No word fits every answer.</source>
        <translation>沒有哪個詞符合所有回答。</translation>
    </message>
    <message>
        <source>The likeliest that fit:</source>
        <translation>符合的詞中最可能的：</translation>
    </message>
    <message>
        <source>Some that fit:</source>
        <translation>部分符合的詞：</translation>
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
        <translation>剩餘熵</translation>
    </message>
</context>
<context>
    <name>TwentyGame</name>
    <message>
        <source>Odds: English texts, from Wikipedia&apos;s “Letter frequency”</source>
        <translation>機率：英文文章，取自維基百科「Letter frequency」</translation>
    </message>
    <message>
        <source>lightest:</source>
        <translation>權重最小：</translation>
    </message>
    <message>
        <source>Any yes/no question</source>
        <translation>任意是非題</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 個選項</numerusform>
        </translation>
    </message>
    <message>
        <source>one lie allowed</source>
        <translation>允許說謊 1 次</translation>
    </message>
    <message>
        <source>A hidden item</source>
        <translation>電腦藏好的選項</translation>
    </message>
    <message>
        <source>Click some items, then Ask.</source>
        <translation>點選要問的幾個選項，再按「提問」。</translation>
    </message>
    <message>
        <source>One of…</source>
        <translation>問哪幾項…</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>問的選項</translation>
    </message>
    <message>
        <source>one of %1?</source>
        <translation>在 %1 之中？</translation>
    </message>
    <message>
        <source>items left after %1</source>
        <translation>問 %1 後剩下的項數</translation>
    </message>
    <message>
        <source>Think of one of these %1 items.</source>
        <translation>從這 %1 個選項裡，心裡想好一個。</translation>
    </message>
    <message>
        <source>One of these %1 items is hidden.</source>
        <translation>謎底是這 %1 個選項中的一個。</translation>
    </message>
    <message>
        <source>One answer may be a lie.</source>
        <translation>回答時可以說一次謊。</translation>
    </message>
    <message>
        <source>Any yes/no question may be asked.</source>
        <translation>任何是非題都可以問。</translation>
    </message>
    <message numerus="yes">
        <source>“Yes” leaves %1 item(s).</source>
        <translation>
            <numerusform>回答「是」，還剩 %1 個選項。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“No” leaves %1 item(s).</source>
        <translation>
            <numerusform>回答「否」，還剩 %1 個選項。</numerusform>
        </translation>
    </message>
    <message>
        <source>It says that bit %1 is %2, so the word so far is %3.</source>
        <translation>這表示第 %1 位是 %2，目前收到 %3。</translation>
    </message>
    <message>
        <source>With yes as 1 and no as 0, the answers spell its codeword, %1.</source>
        <translation>「是」記作 1，「否」記作 0，這串回答就是它的碼字 %1。</translation>
    </message>
    <message>
        <source>Every check passes, so no answer was a lie.</source>
        <translation>檢查全部通過，所以沒有說謊。</translation>
    </message>
    <message>
        <source>No answer was a lie.</source>
        <translation>這一局沒有說謊。</translation>
    </message>
    <message>
        <source>Answer %1 was the lie.</source>
        <translation>第 %1 個回答是謊話。</translation>
    </message>
    <message>
        <source>Only check %1 fails, so answer %2 was the lie.</source>
        <translation>只有檢查 %1 沒通過，所以第 %2 個回答是謊話。</translation>
    </message>
    <message>
        <source>The failed checks add up to %1, so answer %2 was the lie.</source>
        <translation>沒通過的檢查編號相加是 %1，所以第 %2 個回答是謊話。</translation>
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
        <translation>沒有一項符合這些回答：%1。</translation>
    </message>
    <message>
        <source>Whatever the item is, these answers hold more than one lie: %1.</source>
        <translation>不管謎底是哪一項，這些回答裡都不只說了一次謊：%1。</translation>
    </message>
    <message>
        <source>codeword</source>
        <translation>碼字</translation>
    </message>
    <message>
        <source>An item&apos;s codeword is its answers, with 1 for yes and 0 for no.</source>
        <translation>把回答依序記下，「是」記 1，「否」記 0，就是「碼字」。</translation>
    </message>
    <message>
        <source>for each bit j of the codewords</source>
        <translation>對碼字的每一位 j</translation>
    </message>
    <message>
        <source>repeat until one item is left</source>
        <translation>重複，直到只剩一項</translation>
    </message>
    <message>
        <source>Q ← %1</source>
        <translation>Q ← %1</translation>
    </message>
    <message>
        <source>read the answer as bit j</source>
        <translation>把回答記為第 j 位</translation>
    </message>
    <message>
        <source>wrong bit ← sum of the failed checks</source>
        <translation>出錯位置 ← 未通過的檢查編號之和</translation>
    </message>
    <message>
        <source>if yes: one more lie for each item not in Q</source>
        <translation>若答「是」：Q 以外的各記一次謊</translation>
    </message>
    <message>
        <source>if no:  one more lie for each item in Q</source>
        <translation>若答「否」：Q 中的各記一次謊</translation>
    </message>
    <message>
        <source>drop each item with two lies</source>
        <translation>排除記了兩次謊的選項</translation>
    </message>
    <message>
        <source>if yes: keep the items in Q</source>
        <translation>若答「是」：留下 Q 中的選項</translation>
    </message>
    <message>
        <source>if no:  keep the others</source>
        <translation>若答「否」：留下其餘選項</translation>
    </message>
    <message>
        <source>This game takes at most %1 items, not %2. Choose fewer.</source>
        <translation>這個遊戲最多 %1 項，現在有 %2 項。請減少一些。</translation>
    </message>
    <message>
        <source>The strategy “%1” needs true answers. Choose “hamming”, or allow no lie.</source>
        <translation>「%1」策略要求回答都是真話。請改用漢明（hamming），或不允許說謊。</translation>
    </message>
</context>
<context>
    <name>WordGame</name>
    <message numerus="yes">
        <source>%1 word(s)</source>
        <translation>
            <numerusform>%1 個詞</numerusform>
        </translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>with weights</source>
        <translation>帶權重</translation>
    </message>
    <message>
        <source>%1 more to guess</source>
        <translation>另有 %1 個可猜</translation>
    </message>
    <message>
        <source>opening with %1</source>
        <translation>開局猜 %1</translation>
    </message>
    <message>
        <source>Guess the word</source>
        <translation>猜詞</translation>
    </message>
    <message>
        <source>A hidden word</source>
        <translation>電腦藏好的詞</translation>
    </message>
    <message>
        <source>Type a word, or click one.</source>
        <translation>輸入一個詞，或點選一個詞。</translation>
    </message>
    <message>
        <source>%1: words by pattern</source>
        <translation>%1：各顏色組合的詞數</translation>
    </message>
    <message>
        <source>Think of a word on the list, and write it down.</source>
        <translation>從詞表中想好一個詞，把它寫下來。</translation>
    </message>
    <message>
        <source>One of %1 words is hidden.</source>
        <translation>謎底是 %1 個詞中的一個。</translation>
    </message>
    <message>
        <source>A word is hidden.</source>
        <translation>謎底是一個詞。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %1 word(s).</source>
        <translation>
            <numerusform>還剩 %1 個詞。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is all grey.</source>
        <translation>%1 全是灰色。</translation>
    </message>
    <message>
        <source>%1 gets %2 green.</source>
        <translation>%1 得到 %2 個綠色。</translation>
    </message>
    <message>
        <source>%1 gets %2 yellow.</source>
        <translation>%1 得到 %2 個黃色。</translation>
    </message>
    <message>
        <source>%1 gets %2 green and %3 yellow.</source>
        <translation>%1 得到 %2 個綠色、%3 個黃色。</translation>
    </message>
    <message>
        <source>These colours contradict each other.</source>
        <translation>這些顏色互相矛盾。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>An answer and its guess, as in &quot;--Y-G for CRANE&quot;.</extracomment>
        <translation>猜 %2 得 %1</translation>
    </message>
    <message>
        <source>No word on the list gives %1.</source>
        <translation>詞表裡沒有哪個詞能做到：%1。</translation>
    </message>
    <message>
        <source>guess ← the given opening</source>
        <translation>猜測 ← 指定的開局詞</translation>
    </message>
    <message>
        <source>if all green: stop</source>
        <translation>若全是綠色：結束</translation>
    </message>
    <message>
        <source>keep each word that would give</source>
        <translation>只留下這樣的詞：</translation>
    </message>
    <message>
        <source>  %1 for %2</source>
        <translation>  與 %2 對照得到 %1</translation>
    </message>
    <message>
        <source>those colours</source>
        <translation>同樣的顏色</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>猜測</translation>
    </message>
    <message>
        <source>Searching for the best opening…</source>
        <translation>正在搜尋最佳開局…</translation>
    </message>
    <message>
        <source>Stopped before any opening was solved.</source>
        <translation>已停止，還沒有算完任何一個開局。</translation>
    </message>
    <message>
        <source>%1 of %2 openings checked. Best so far, unproven: %3, mean %4.</source>
        <translation>已檢查 %1/%2 個開局。目前最好（尚未證明）：%3，平均 %4 次。</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2 openings. The best so far is %3, with a mean of %4. It is not proven: another opening may beat it.</source>
        <translation>已停止，%2 個開局中檢查了 %1 個。目前最好的是 %3，平均 %4 次。這尚未得到證明：別的開局可能更好。</translation>
    </message>
    <message>
        <source>The list has no words. Give at least one.</source>
        <translation>詞表是空的。請至少給出一個詞。</translation>
    </message>
    <message>
        <source>“%1” is of length %2, but a word must be of length %3 to %4. Remove it.</source>
        <translation>「%1」的長度是 %2，而詞的長度必須在 %3 到 %4 之間。請去掉它。</translation>
    </message>
    <message>
        <source>“%1” is of length %2, but the other words are of length %3. Remove it.</source>
        <translation>「%1」的長度是 %2，而其他詞的長度是 %3。請去掉它。</translation>
    </message>
    <message>
        <source>This game takes at most %1 words in all, not %2. Remove some.</source>
        <translation>這個遊戲總共最多 %1 個詞，現在有 %2 個。請去掉一些。</translation>
    </message>
    <message>
        <source>The words may have at most %1 different symbols, not %2. Remove some words.</source>
        <translation>這些詞最多只能用到 %1 種字元，現在有 %2 種。請去掉一些詞。</translation>
    </message>
    <message>
        <source>The weight of “%1” must be a number that is 0 or more.</source>
        <translation>「%1」的權重必須是不小於 0 的數。</translation>
    </message>
    <message>
        <source>Every weight is 0. Give at least one word a weight above 0.</source>
        <translation>所有權重都是 0。請至少給一個詞大於 0 的權重。</translation>
    </message>
    <message>
        <source>The strategy “%1” takes at most %2 words, not %3. Choose a shorter list or another strategy.</source>
        <translation>策略「%1」最多只能處理 %2 個詞，現在有 %3 個。請換短一些的詞表或別的策略。</translation>
    </message>
    <message>
        <source>The secret is not on the list. Choose another.</source>
        <translation>謎底不在詞表裡。請換一個。</translation>
    </message>
    <message>
        <source>The guess is not a word of this length. Choose another.</source>
        <translation>所猜的詞長度不對。請換一個。</translation>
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
        <translation>這個策略得到了下面的回答。請補齊其餘部分。</translation>
    </message>
    <message>
        <source>Play the strategy. The secret: %1.</source>
        <translation>照這個策略玩一局。謎底：%1。</translation>
    </message>
    <message>
        <source>Answer %1 is the only lie.</source>
        <translation>只有第 %1 個回答是謊話。</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>這一局用了：%1</translation>
    </message>
    <message>
        <source>The secret: %1</source>
        <translation>謎底：%1</translation>
    </message>
    <message>
        <source>Which answer is the lie? %1</source>
        <translation>第幾個回答是謊話？%1</translation>
    </message>
    <message>
        <source>Draw the top %1 levels of the strategy&apos;s tree.</source>
        <translation>畫出這個策略的決策樹的前 %1 層。</translation>
    </message>
    <message>
        <source>Draw the strategy&apos;s whole tree.</source>
        <translation>畫出這個策略的整棵決策樹。</translation>
    </message>
    <message>
        <source>Find the highest score among the secrets that weigh more than 0, and the weighted average score.</source>
        <translation>考慮權重大於 0 的謎底：最差情況是多少？加權平均是多少？</translation>
    </message>
    <message>
        <source>Find the highest score among all secrets, and the average score.</source>
        <translation>考慮所有謎底：最差情況是多少？平均是多少？</translation>
    </message>
    <message>
        <source>Highest: %1        Average: %2</source>
        <translation>最差情況：%1        平均：%2</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>第 %1 版</translation>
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
        <translation>新增策略</translation>
    </message>
    <message>
        <source>What it could be</source>
        <translation>謎底可能是</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>nothing fits every answer</source>
        <translation>沒有一個符合所有回答</translation>
    </message>
    <message>
        <source>%1 bits to go (1 bit = 1 halving)</source>
        <translation>剩餘熵 %1 位元（1 位元 = 減半一次）</translation>
    </message>
    <message>
        <source>%1 bits to go</source>
        <translation>剩餘熵 %1 位元</translation>
    </message>
</context>
<context>
    <name>guesswork::CasesPanel</name>
    <message>
        <source>no failure</source>
        <translation>沒有出錯</translation>
    </message>
    <message>
        <source>first failure: %1</source>
        <translation>首次出錯：%1</translation>
    </message>
    <message>
        <source>fails on a list with uneven gaps</source>
        <translation>在間隔不均的串列上出錯</translation>
    </message>
    <message>
        <source>first failure: length %1, target %2</source>
        <translation>首次出錯：長度 %1，目標 %2</translation>
    </message>
    <message>
        <source>Every case</source>
        <translation>全部測資</translation>
    </message>
    <message>
        <source>target →</source>
        <translation>目標 →</translation>
    </message>
    <message>
        <source>Click a case to watch it.</source>
        <translation>點選一筆測資，看它怎麼執行。</translation>
    </message>
    <message>
        <source>length</source>
        <translation>長度</translation>
    </message>
</context>
<context>
    <name>guesswork::ChartView</name>
    <message>
        <source>Chart: %1</source>
        <translation>圖表：%1</translation>
    </message>
    <message>
        <source>Chart: %1 (%2)</source>
        <translation>圖表：%1（%2）</translation>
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
            <numerusform>%n 個尚未執行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n have no program</source>
        <translation>
            <numerusform>%n 人沒有交程式</numerusform>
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
        <translation>程式碼行。按 Enter 執行修改後的程式。</translation>
    </message>
    <message>
        <source>Undo edits</source>
        <translation>復原修改</translation>
    </message>
    <message>
        <source>Race it</source>
        <translation>參加比賽</translation>
    </message>
    <message>
        <source>In a race, only the looks that rule something out are counted.</source>
        <translation>比賽時，排除不了任何可能的查看或猜測不計次數。</translation>
    </message>
    <message>
        <source>Race this program on the Compare page</source>
        <translation>讓這個程式在「比較」頁參加比賽</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>%1, as edited</source>
        <translation>修改後：%1</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已修改</translation>
    </message>
    <message>
        <source>The code</source>
        <translation>程式碼</translation>
    </message>
</context>
<context>
    <name>guesswork::Curtain</name>
    <message>
        <source>The screen is blank. Press any key.</source>
        <translation>畫面已變黑。按任意鍵返回。</translation>
    </message>
</context>
<context>
    <name>guesswork::DialoguePanel</name>
    <message>
        <source>No file was handed in.</source>
        <translation>沒有繳交任何檔案。</translation>
    </message>
    <message>
        <source>What was handed in</source>
        <translation>繳交的檔案</translation>
    </message>
    <message>
        <source>The dialogue that was tried</source>
        <translation>嘗試過的對話</translation>
    </message>
</context>
<context>
    <name>guesswork::EntropyPanel</name>
    <message>
        <source>%1 bits + %2 noise</source>
        <translation>%1 位元 + 雜訊 %2</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位元</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>圖表顯示的內容</translation>
    </message>
    <message>
        <source>information</source>
        <translation>資訊量</translation>
    </message>
    <message>
        <source>bits left</source>
        <translation>剩餘熵</translation>
    </message>
    <message>
        <source>How a guess splits them</source>
        <translation>一次猜測分出幾組</translation>
    </message>
    <message>
        <source>What each guess would leave</source>
        <translation>每種猜法的剩餘熵</translation>
    </message>
    <message>
        <source>What each guess would teach</source>
        <translation>每種猜法的資訊量</translation>
    </message>
    <message>
        <source>%1: %2 → %3 bits left</source>
        <translation>%1：%2 → 剩餘熵 %3 位元</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>No guess teaches anything yet: its answer is all noise.</source>
        <translation>現在怎麼猜都得不到資訊：回答全是雜訊。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>★ fewest bits left: %1, leaving %2</source>
        <translation>★ 剩餘熵最小：%1，%2 位元</translation>
    </message>
    <message>
        <source>★ most information: %1, with %2</source>
        <translation>★ 資訊量最大：%1，%2</translation>
    </message>
    <message>
        <source>%1 promises %2</source>
        <translation>%1：期望 %2</translation>
    </message>
    <message>
        <source> (from a sample)</source>
        <translation>（來自抽樣）</translation>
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
        <translation>已經沒有可問的了。</translation>
    </message>
    <message>
        <source>The chart would give the best guess away.</source>
        <translation>這張圖會透露最好的猜法，所以先不顯示。</translation>
    </message>
    <message>
        <source>This chart is not shown yet.</source>
        <translation>這張圖先不顯示。</translation>
    </message>
    <message>
        <source>Point at a guess to try it, and click to make it.</source>
        <translation>指向一個猜測可試看，按一下即猜它。</translation>
    </message>
</context>
<context>
    <name>guesswork::Exporter</name>
    <message>
        <source>Working…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>取消匯出</translation>
    </message>
    <message>
        <source>The export was cancelled. Nothing was saved.</source>
        <translation>已取消匯出，沒有儲存任何檔案。</translation>
    </message>
    <message>
        <source>The game is still being worked out. Try again in a moment.</source>
        <translation>這一局還在計算中。請稍後再試。</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Save the answer key</source>
        <translation>儲存參考答案</translation>
    </message>
    <message>
        <source>It holds the top %1 levels of this large tree.</source>
        <translation>這棵樹很大，檔案裡只有最上面的 %1 層。</translation>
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
        <translation>成績與回饋</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>通過的測資</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The student&apos;s page</source>
        <translation>這位學生的回饋頁</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>評語</translation>
    </message>
    <message>
        <source>It goes on the student&apos;s page and in the marks.</source>
        <translation>評語會寫入學生的回饋頁和成績表。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Save feedback</source>
        <translation>儲存回饋</translation>
    </message>
    <message>
        <source>Save marks…</source>
        <translation>儲存成績…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已略過</translation>
    </message>
    <message>
        <source>%1 (as judged)</source>
        <translation>%1（自動判定）</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 活頁簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>A PDF for each student…</source>
        <translation>每位學生一份 PDF…</translation>
    </message>
    <message>
        <source>A web page for each student…</source>
        <translation>每位學生一個網頁…</translation>
    </message>
    <message>
        <source>One PDF to print…</source>
        <translation>合成一份 PDF 以便列印…</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>回饋</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>Where to make the folder of feedback</source>
        <translation>要在哪裡建立回饋資料夾</translation>
    </message>
    <message>
        <source>The feedback is still being saved. Close all the same?</source>
        <translation>回饋還在儲存中。仍要關閉嗎？</translation>
    </message>
    <message>
        <source>Your latest changes could not be stored. Close all the same?</source>
        <translation>最近的修改未能儲存。仍要關閉嗎？</translation>
    </message>
</context>
<context>
    <name>guesswork::GrowthPanel</name>
    <message>
        <source>Log scale</source>
        <translation>對數座標</translation>
    </message>
    <message>
        <source>As the game grows</source>
        <translation>成長曲線</translation>
    </message>
</context>
<context>
    <name>guesswork::HelpWindow</name>
    <message>
        <source>Guesswork manual</source>
        <translation>Guesswork 使用手冊</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
</context>
<context>
    <name>guesswork::HistogramPanel</name>
    <message>
        <source>Games to play</source>
        <translation>總局數</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>局數</translation>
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
        <translation>選項</translation>
    </message>
    <message>
        <source>%1, as many as there are secrets</source>
        <translation>%1（每個謎底一局）</translation>
    </message>
    <message>
        <source>Type a number…</source>
        <translation>輸入局數…</translation>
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
        <translation>隨機抽取謎底</translation>
    </message>
    <message>
        <source>Each secret in turn</source>
        <translation>每個謎底逐一輪流</translation>
    </message>
    <message>
        <source>Log scale, for rare events</source>
        <translation>對數座標（看清罕見情況）</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message numerus="yes">
        <source>%1 game(s)</source>
        <translation>
            <numerusform>%1 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeated games</source>
        <translation>多局統計</translation>
    </message>
    <message>
        <source>Games are running.</source>
        <translation>正在連續對局。</translation>
    </message>
    <message>
        <source>average %1 (exact: every secret)</source>
        <translation>平均 %1（猜遍所有謎底的精確值）</translation>
    </message>
    <message>
        <source>average %1 (95%)</source>
        <translation>平均 %1（95% 信賴區間）</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>worst seen %1</source>
        <translation>實測最差 %1</translation>
    </message>
    <message>
        <source>without the adversary</source>
        <translation>不含刁難人的對手</translation>
    </message>
    <message>
        <source>No games have been played yet.</source>
        <translation>還沒有進行任何一局。</translation>
    </message>
    <message>
        <source>Press Start to play many games.</source>
        <translation>按「開始」，讓電腦連玩多局。</translation>
    </message>
    <message>
        <source>━ exact, average %1</source>
        <translation>━ 理論平均 %1</translation>
    </message>
    <message>
        <source>exact average %1</source>
        <translation>理論平均 %1</translation>
    </message>
    <message numerus="yes">
        <source>lower bound(s) on the worst case: %1</source>
        <translation>
            <numerusform>最差情況的下界：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>worst case ≥ %1</source>
        <translation>最差情況 ≥ %1</translation>
    </message>
    <message>
        <source>┅ best on average</source>
        <translation>┅ 平均最佳</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonBar</name>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>課程</translation>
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
        <translation>結束放映</translation>
    </message>
    <message>
        <source>Next lesson: %1</source>
        <translation>下一課：%1</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonEditor</name>
    <message>
        <source>Edit the lesson</source>
        <translation>編輯課程</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Add a scene of text</source>
        <translation>新增純文字場景</translation>
    </message>
    <message>
        <source>The scene and the lesson</source>
        <translation>場景與課程</translation>
    </message>
    <message>
        <source>For the teacher; never projected</source>
        <translation>教師備忘稿（不會投影）</translation>
    </message>
    <message>
        <source>The lesson</source>
        <translation>整堂課</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>教學目標</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>時間（分鐘）</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation>課程標題</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>+ Game</source>
        <translation>+ 遊戲</translation>
    </message>
    <message>
        <source>+ Text</source>
        <translation>+ 文字</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>建立副本</translation>
    </message>
    <message>
        <source>Add a scene with this game</source>
        <translation>新增一個玩這局遊戲的場景</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>What shows</source>
        <translation>顯示內容</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonEdits</name>
    <message>
        <source>The scene stays as it was, since its question cannot be asked of this screen. Change the question first.</source>
        <translation>這個場景維持不變，因為它的題目不適用於目前畫面。請先更改題目。</translation>
    </message>
    <message>
        <source>The pictures of a lesson can take at most 30 MB. Remove one, or start another lesson.</source>
        <translation>一堂課的圖片最多共 30 MB。請移除一張，或另建一堂課。</translation>
    </message>
    <message>
        <source>A lesson holds at most %1 scenes. Delete one, or start another lesson.</source>
        <translation>一個課程最多有 %1 個場景。請刪除一個，或另建一個課程。</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonFiles</name>
    <message>
        <source>Guesswork lesson (*.guesswork)</source>
        <translation>Guesswork 課程 (*.guesswork)</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近開啟</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>關閉課程</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>取代檔案</translation>
    </message>
    <message>
        <source>Another window or program has changed “%1”. Replacing it loses those changes.</source>
        <translation>另一個視窗或程式修改了「%1」。取代它會遺失那些修改。</translation>
    </message>
    <message>
        <source>Open a lesson first: the notes belong to its scenes.</source>
        <translation>備忘稿是跟著場景走的，請先開啟一堂課。</translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation>課程尚未儲存</translation>
    </message>
    <message>
        <source>The lesson has changes that are not saved. Save them?</source>
        <translation>課程的修改尚未儲存。要儲存嗎？</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonRecovery</name>
    <message>
        <source>No recovery copy can be kept, so save the lesson soon. %1</source>
        <translation>無法自動備份，請盡快儲存課程。%1</translation>
    </message>
    <message>
        <source>An unsaved lesson could not be recovered. Its copy is kept as “%1”. %2</source>
        <translation>有一個未儲存的課程無法復原。它的副本保留為「%1」。%2</translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation>課程尚未儲存</translation>
    </message>
    <message>
        <source>Guesswork ended before this lesson was saved. Recover it?</source>
        <translation>Guesswork 上次結束時，這個課程還沒有儲存。要復原嗎？</translation>
    </message>
    <message numerus="yes">
        <source>%n scene(s), last changed %1</source>
        <translation>
            <numerusform>%n 個場景，最後修改於 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>捨棄</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再問</translation>
    </message>
</context>
<context>
    <name>guesswork::LessonsExtension</name>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Add the screen as a scene</source>
        <translation>把目前畫面新增為場景</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教師備忘稿</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>建立新課程</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>編輯課程</translation>
    </message>
    <message>
        <source>Press Esc to stop presenting first.</source>
        <translation>請先按 Esc 結束放映。</translation>
    </message>
</context>
<context>
    <name>guesswork::ListDialog</name>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Use this list</source>
        <translation>使用這份詞表</translation>
    </message>
    <message>
        <source>Your own list</source>
        <translation>自己的詞表</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>開啟檔案…</translation>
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
        <translation>「%1」太長，不能用作詞表。請只保留需要的列。</translation>
    </message>
    <message>
        <source>“%1” does not decode. Choose its encoding below.</source>
        <translation>「%1」無法解碼。請在下面選擇它的編碼。</translation>
    </message>
</context>
<context>
    <name>guesswork::LooksPanel</name>
    <message>
        <source>The game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>the secret is %1</source>
        <translation>謎底是 %1</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>串列</translation>
    </message>
    <message>
        <source>looking for %1</source>
        <translation>搜尋 %1</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>串列是空的。</translation>
    </message>
</context>
<context>
    <name>guesswork::MainWindow</name>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>View</source>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>動畫</translation>
    </message>
    <message>
        <source>Beginner&apos;s level</source>
        <translation>入門模式</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重設版面</translation>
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
        <translation>說明</translation>
    </message>
</context>
<context>
    <name>guesswork::Marking</name>
    <message>
        <source>Program %1</source>
        <translation>程式 %1</translation>
    </message>
    <message>
        <source>Student %1</source>
        <translation>學生 %1</translation>
    </message>
    <message>
        <source>There is no program in what was opened.</source>
        <translation>開啟的內容裡沒有程式。</translation>
    </message>
    <message>
        <source>pasted %1</source>
        <translation>貼上的程式碼 %1</translation>
    </message>
</context>
<context>
    <name>guesswork::MarksDialog</name>
    <message>
        <source>Homework marks: %1</source>
        <translation>作業成績：%1</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>備註</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>成績表</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>顯示姓名</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>開啟檔案…</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt)</source>
        <translation>表格 (*.xlsx *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Paste results</source>
        <translation>貼上成績代碼</translation>
    </message>
    <message>
        <source>Empty the table</source>
        <translation>清空表格</translation>
    </message>
    <message>
        <source>Save marks…</source>
        <translation>儲存成績…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>These marks have not been saved. Save them first?</source>
        <translation>這些成績還沒有儲存。要先儲存嗎？</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 活頁簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Pasted text %1</source>
        <translation>貼上的文字 %1</translation>
    </message>
    <message>
        <source>There is no text to paste. Copy the students&apos; results first.</source>
        <translation>剪貼簿裡沒有文字。請先複製學生的成績代碼。</translation>
    </message>
    <message>
        <source>Open, drop or paste what the students handed in: a form&apos;s table, a chat, or any text with their results in it.</source>
        <translation>請開啟、拖入或貼上學生交來的內容：表單匯出的試算表、聊天記錄，或任何帶有成績代碼的文字。</translation>
    </message>
    <message>
        <source>By student</source>
        <translation>依學生</translation>
    </message>
    <message>
        <source>By question</source>
        <translation>依題目</translation>
    </message>
</context>
<context>
    <name>guesswork::MoveBar</name>
    <message>
        <source>Correct it and go on</source>
        <translation>改正並繼續</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>預測</translation>
    </message>
    <message>
        <source>AI takes over</source>
        <translation>交給電腦</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>預測 %2 次，命中 %1 次</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>收回 %1</translation>
    </message>
    <message>
        <source>Take back answer %1</source>
        <translation>收回第 %1 個回答</translation>
    </message>
    <message>
        <source>Type the true secret</source>
        <translation>輸入真正的謎底</translation>
    </message>
    <message>
        <source>Lower the guess at this node</source>
        <translation>把這個節點猜的數調小</translation>
    </message>
    <message>
        <source>Guess here</source>
        <translation>這一步猜</translation>
    </message>
    <message>
        <source>Raise the guess at this node</source>
        <translation>把這個節點猜的數調大</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>取消復原</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Mistyped? Type it again</source>
        <translation>打錯了？再輸入一次</translation>
    </message>
</context>
<context>
    <name>guesswork::NotesWindow</name>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教師備忘稿</translation>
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
        <translation>接下來：走一步</translation>
    </message>
    <message>
        <source>Next: the repeated games</source>
        <translation>接下來：多局統計</translation>
    </message>
    <message>
        <source>Next: the answer</source>
        <translation>接下來：揭曉答案</translation>
    </message>
    <message>
        <source>Next: another scene</source>
        <translation>接下來：下一個場景</translation>
    </message>
    <message>
        <source>That is the end of the lesson.</source>
        <translation>這堂課到此結束。</translation>
    </message>
    <message numerus="yes">
        <source>Aim, in %n minute(s)</source>
        <translation>
            <numerusform>教學目標（%n 分鐘）</numerusform>
        </translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>教學目標</translation>
    </message>
    <message>
        <source>About this lesson</source>
        <translation>這堂課怎麼上</translation>
    </message>
    <message>
        <source>Scene %1 of %2</source>
        <translation>場景 %1，共 %2 個</translation>
    </message>
    <message>
        <source>For you</source>
        <translation>給老師的話</translation>
    </message>
    <message>
        <source>On show</source>
        <translation>已揭曉</translation>
    </message>
    <message>
        <source>Not yet on show</source>
        <translation>還沒揭曉</translation>
    </message>
    <message>
        <source>The next scene</source>
        <translation>下一個場景</translation>
    </message>
    <message>
        <source>The browser has blocked the window of the notes. Allow pop-ups for this page, and try again.</source>
        <translation>瀏覽器封鎖了備忘稿視窗。請允許此頁面顯示彈出式視窗，再試一次。</translation>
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
        <translation>計算中…</translation>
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
        <translation>所有面板都已隱藏。用「檢視 → 重設版面」可以恢復。</translation>
    </message>
</context>
<context>
    <name>guesswork::PatternsPanel</name>
    <message>
        <source>Try a word</source>
        <translation>試一個詞</translation>
    </message>
    <message>
        <source>%1: %2 bits</source>
        <translation>%1：%2 位元</translation>
    </message>
    <message>
        <source>How a word splits them</source>
        <translation>一個詞怎樣分組</translation>
    </message>
    <message>
        <source>Words tried</source>
        <translation>試過的詞</translation>
    </message>
    <message>
        <source>Openings, by their bits</source>
        <translation>開局詞，按位元排名</translation>
    </message>
    <message>
        <source>Next guesses, by their bits</source>
        <translation>下一個詞，按位元排名</translation>
    </message>
    <message>
        <source>Try a word, to see how it would split the words that are left.</source>
        <translation>試一個詞，看看它會把剩下的詞怎樣分組。</translation>
    </message>
    <message>
        <source>This chart is not shown yet.</source>
        <translation>這張圖先不顯示。</translation>
    </message>
</context>
<context>
    <name>guesswork::PicksBox</name>
    <message>
        <source>Type or paste the picks, or drop a file here</source>
        <translation>輸入或貼上學生選的數，也可以把檔案拖到這裡</translation>
    </message>
</context>
<context>
    <name>guesswork::PicksDialog</name>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>簡體中文（GBK）</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁體中文（Big5）</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>西歐（Windows-1252）</translation>
    </message>
    <message>
        <source>The class&apos;s picks</source>
        <translation>全班選的數</translation>
    </message>
    <message>
        <source>The pasted text is read below, with names hidden.</source>
        <translation>貼上的內容已列在下方，姓名已隱藏。</translation>
    </message>
    <message>
        <source>Tables (*.xlsx *.csv *.tsv *.txt)</source>
        <translation>表格 (*.xlsx *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>開啟檔案…</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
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
        <translation>讀哪一欄</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>編碼</translation>
    </message>
    <message>
        <source>Skip the bad rows</source>
        <translation>略過有問題的列</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>顯示姓名</translation>
    </message>
    <message>
        <source>Use as the odds</source>
        <translation>用作機率分布</translation>
    </message>
    <message>
        <source>Race the best tree against binary search</source>
        <translation>讓最佳樹和二分搜尋比一比</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Only the counts are kept, never a name.</source>
        <translation>只保留人數，絕不保留姓名。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>讀取中…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>請選擇…</translation>
    </message>
</context>
<context>
    <name>guesswork::PicksRows</name>
    <message>
        <source>Row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>選的數</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>數</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>How it is read</source>
        <translation>讀取結果</translation>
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
        <translation>數有誤可直接修改；勾選就計入這一列，取消勾選就略過。</translation>
    </message>
</context>
<context>
    <name>guesswork::PlayedPanel</name>
    <message>
        <source>Words: %1. Rows of colours: %2. Give each word its colours, or leave all colours out.</source>
        <translation>有 %1 個詞、%2 組顏色。請給每個詞都寫上顏色，或者都不寫。</translation>
    </message>
    <message>
        <source>%1 was not on the list, so it has been added.</source>
        <translation>詞表裡原來沒有 %1，現已加入。</translation>
    </message>
    <message>
        <source>Your guesses</source>
        <translation>你猜過的詞</translation>
    </message>
    <message>
        <source>A game that you played</source>
        <translation>你玩過的一局</translation>
    </message>
    <message>
        <source>Type your guesses in order, and press Enter.</source>
        <translation>按順序輸入你猜過的詞，再按 Enter 鍵。</translation>
    </message>
    <message>
        <source>The last word is taken as the secret. If you did not find it, type each word&apos;s colours after it (G for green, Y for yellow, - for grey), or paste the squares that you shared.</source>
        <translation>最後一個詞當作謎底。如果沒猜出來，就在每個詞後面寫上顏色（G 是綠色，Y 是黃色，- 是灰色），或貼上你分享的色塊。</translation>
    </message>
    <message>
        <source>You will see each guess&apos;s skill and luck, and the best guess that you could have made.</source>
        <translation>你會看到每次猜測的實力和運氣，以及當時的最佳猜法。</translation>
    </message>
</context>
<context>
    <name>guesswork::ProgramBar</name>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>顯示姓名</translation>
    </message>
    <message>
        <source>Marks by name…</source>
        <translation>具名成績…</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>The program was not run on that secret.</source>
        <translation>程式沒有用這個謎底執行過。</translation>
    </message>
    <message>
        <source>The targets are 5, 10, 15 and so on, up to %1.</source>
        <translation>目標可以是 5、10、15……直到 %1。</translation>
    </message>
</context>
<context>
    <name>guesswork::ProgramsExtension</name>
    <message>
        <source>Run the programs unconfined?</source>
        <translation>要不加隔離地執行這些程式嗎？</translation>
    </message>
    <message>
        <source>Do not run</source>
        <translation>不執行</translation>
    </message>
    <message>
        <source>Run unconfined</source>
        <translation>不隔離，直接執行</translation>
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
        <translation>%1 是正確選項</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>選項 %1</translation>
    </message>
    <message>
        <source>What is said to %1</source>
        <translation>選 %1 時的提示</translation>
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
        <translation>這種題目要用「對局」頁；整局題還要由電腦來答。請先在視窗中設定好。</translation>
    </message>
    <message>
        <source>It is not checked</source>
        <translation>不批改</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>正確答案：%1</translation>
    </message>
    <message>
        <source>It must lie within ±10¹⁵.</source>
        <translation>它必須在 ±10¹⁵ 以內。</translation>
    </message>
    <message>
        <source>The right number</source>
        <translation>正確的數</translation>
    </message>
    <message>
        <source>May be off by</source>
        <translation>容許誤差</translation>
    </message>
    <message>
        <source>Hint after a wrong answer</source>
        <translation>答錯後的提示</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>選後的提示</translation>
    </message>
    <message>
        <source>It must be 0 or more.</source>
        <translation>不能小於 0。</translation>
    </message>
    <message>
        <source>Type the right number.</source>
        <translation>請輸入正確的數。</translation>
    </message>
    <message>
        <source>Not kept yet. %1</source>
        <translation>還沒記下。%1</translation>
    </message>
    <message>
        <source>Write two choices or more, with no gap.</source>
        <translation>請連續寫出至少兩個選項。</translation>
    </message>
    <message>
        <source>Tick the right choice.</source>
        <translation>請勾選正確的選項。</translation>
    </message>
</context>
<context>
    <name>guesswork::ReviewPanel</name>
    <message>
        <source>Skill or luck?</source>
        <translation>實力還是運氣？</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>猜測</translation>
    </message>
    <message>
        <source>the guess was</source>
        <translation>猜得如何</translation>
    </message>
    <message>
        <source>the answer was</source>
        <translation>運氣如何</translation>
    </message>
    <message>
        <source>in all</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Each guess gets a row here once it is answered.</source>
        <translation>每次猜測得到回答後，這裡會多出一列。</translation>
    </message>
</context>
<context>
    <name>guesswork::RulePanel</name>
    <message>
        <source>Language of the rule</source>
        <translation>演算法用哪種語言顯示</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>回顧</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>演算法</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>虛擬碼</translation>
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
        <translation>下一處錯誤</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>End (Esc)</source>
        <translation>結束 (Esc)</translation>
    </message>
    <message>
        <source>Program controls</source>
        <translation>程式控制</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>The museum of bugs, under Lessons, has runs that were recorded.</source>
        <translation>「課程」裡的程式錯誤博物館有錄好的執行過程。</translation>
    </message>
    <message>
        <source>This student handed in no program.</source>
        <translation>這位學生沒有繳交程式。</translation>
    </message>
    <message>
        <source>Say more under Task, or give your own verdict in the marks.</source>
        <translation>可以在「任務」裡補充說明，或在成績裡自己給出判定。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在執行…</translation>
    </message>
    <message>
        <source>Nothing runs until you press Run.</source>
        <translation>按下「執行」之前，不會執行任何程式。</translation>
    </message>
    <message numerus="yes">
        <source>Run %n program(s)</source>
        <translation>
            <numerusform>執行 %n 個程式</numerusform>
        </translation>
    </message>
    <message>
        <source>Run it to see its lines</source>
        <translation>執行後可逐行查看</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>Programs run unconfined until Guesswork is closed.</source>
        <translation>在關閉 Guesswork 之前，程式都會不加隔離地執行。</translation>
    </message>
    <message>
        <source>Drop the class&apos;s download, a folder or a program here, or use Marking.</source>
        <translation>把下載的全班作業、資料夾或程式拖到這裡，或者按「批改」。</translation>
    </message>
</context>
<context>
    <name>guesswork::RunTreePanel</name>
    <message>
        <source>Beside: %1</source>
        <translation>對照：%1</translation>
    </message>
    <message>
        <source>Right on %1 of %2.</source>
        <translation>%2 筆測資通過了 %1 筆。</translation>
    </message>
    <message>
        <source>It never looks at %1.</source>
        <translation>程式從不查看 %1。</translation>
    </message>
    <message>
        <source>The tree that this program makes</source>
        <translation>這個程式的決策樹</translation>
    </message>
</context>
<context>
    <name>guesswork::SceneForm</name>
    <message>
        <source># A heading
**bold**
- a list</source>
        <translation># 標題
**粗體**
- 清單</translation>
    </message>
    <message>
        <source>Note or question for the class</source>
        <translation>給全班的說明或問題</translation>
    </message>
    <message>
        <source>Page Down plays</source>
        <translation>Page Down 播放</translation>
    </message>
    <message>
        <source>Answer, shown last</source>
        <translation>答案（最後揭曉）</translation>
    </message>
    <message>
        <source>For the teacher; never projected</source>
        <translation>教師備忘稿（不會投影）</translation>
    </message>
    <message>
        <source>Picture (*.png *.jpg *.jpeg)</source>
        <translation>圖片 (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Add a picture…</source>
        <translation>加入圖片…</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>移除圖片</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>整局</translation>
    </message>
    <message>
        <source>From this step to the end</source>
        <translation>從這一步到結束</translation>
    </message>
    <message>
        <source>Up to this step</source>
        <translation>到這一步為止</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>推算過程</translation>
    </message>
    <message>
        <source>The repeated games</source>
        <translation>多局統計</translation>
    </message>
    <message>
        <source>Nothing: it stays at this step</source>
        <translation>不播放：停在這一步</translation>
    </message>
</context>
<context>
    <name>guesswork::SceneStrip</name>
    <message>
        <source>Scenes</source>
        <translation>場景</translation>
    </message>
    <message>
        <source>Drag a scene to move it, or press Ctrl+Left or Ctrl+Right</source>
        <translation>拖曳場景即可移動，也可以按 Ctrl+← 或 Ctrl+→</translation>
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
        <translation>演化停滯，改用搜尋找到 %1</translation>
    </message>
    <message>
        <source>%1 codes bred %2</source>
        <translation>%1 個密碼演化出 %2</translation>
    </message>
    <message>
        <source>What each peg can hold</source>
        <translation>每一位還可能是什麼</translation>
    </message>
    <message>
        <source>tries: %1 · backtracks: %2</source>
        <translation>嘗試 %1 次 · 回溯 %2 次</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>搜尋過程</translation>
    </message>
    <message>
        <source>The search appears here when the AI guesses.</source>
        <translation>電腦猜測時，這裡會顯示搜尋過程。</translation>
    </message>
</context>
<context>
    <name>guesswork::SetupBar</name>
    <message>
        <source>Setup</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>This game cannot take %1, so the range is now %2.</source>
        <translation>這個遊戲不支援範圍 %1，已改為 %2。</translation>
    </message>
    <message>
        <source>%1 page</source>
        <translation>%1頁</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Who guesses</source>
        <translation>誰來猜</translation>
    </message>
    <message>
        <source>A student</source>
        <translation>學生</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>誰來答</translation>
    </message>
    <message>
        <source>The class</source>
        <translation>全班</translation>
    </message>
    <message>
        <source>The adversary</source>
        <translation>刁難人的對手</translation>
    </message>
    <message>
        <source>Let the class predict the AI</source>
        <translation>讓全班預測電腦的猜測</translation>
    </message>
    <message>
        <source>A secret that I type…</source>
        <translation>由我輸入謎底…</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>單局</translation>
    </message>
</context>
<context>
    <name>guesswork::ShowingList</name>
    <message>
        <source>Always</source>
        <translation>一律顯示</translation>
    </message>
    <message>
        <source>After the answer</source>
        <translation>揭曉後</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>不顯示</translation>
    </message>
</context>
<context>
    <name>guesswork::TablePanel</name>
    <message>
        <source>This cell is for you to work out.</source>
        <translation>這一格請大家自己算。</translation>
    </message>
    <message>
        <source>The table fills from the shortest intervals to the longest.</source>
        <translation>填表時先算短區間，再算長區間。</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Row: the low end.
Column: the high end.</source>
        <translation>列：區間的左端點。
欄：區間的右端點。</translation>
    </message>
    <message>
        <source>Click a cell to open it.</source>
        <translation>點一下格子看算式。</translation>
    </message>
</context>
<context>
    <name>guesswork::TaskDialog</name>
    <message>
        <source>Search a list</source>
        <translation>串列搜尋</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動辨識</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>任務</translation>
    </message>
    <message>
        <source>How to call it</source>
        <translation>呼叫方式</translation>
    </message>
    <message>
        <source>Text for “present”</source>
        <translation>表示「找到」的文字</translation>
    </message>
    <message>
        <source>Lower, correct, higher</source>
        <translation>更小、猜中、更大的用詞</translation>
    </message>
    <message>
        <source>Where the guess stands</source>
        <translation>猜測所在的位置</translation>
    </message>
    <message>
        <source>Typed first, with | between lines</source>
        <translation>先輸入的內容，各行用 | 隔開</translation>
    </message>
    <message>
        <source>Build with</source>
        <translation>編譯指令</translation>
    </message>
    <message>
        <source>Start with</source>
        <translation>啟動指令</translation>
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
        <translation>目前顯示的程式</translation>
    </message>
    <message>
        <source>Run this one</source>
        <translation>執行這一個</translation>
    </message>
    <message>
        <source>Run all</source>
        <translation>全部執行</translation>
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
        <translation>從</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>由程式自訂</translation>
    </message>
    <message>
        <source>Say also how to start what is built, such as ./main.</source>
        <translation>還要填寫如何啟動編譯出的程式，例如 ./main。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在執行…</translation>
    </message>
    <message>
        <source>Most programs need no options. Run one to see how it is understood.</source>
        <translation>大多數程式不需要任何選項。先執行一個，看看辨識得對不對。</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>不變</translation>
    </message>
</context>
<context>
    <name>guesswork::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
</context>
<context>
    <name>guesswork::ToolStrip</name>
    <message>
        <source>Enlarge or restore this panel</source>
        <translation>放大或還原此面板</translation>
    </message>
</context>
<context>
    <name>guesswork::TransportBar</name>
    <message>
        <source>Pause</source>
        <extracomment>Steps through the game by itself.</extracomment>
        <translation>暫停</translation>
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
        <translation>逐步示範遊戲</translation>
    </message>
    <message>
        <source>Step through the working</source>
        <translation>逐步示範推算過程</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>預測</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Type a secret, unseen</source>
        <translation>輸入謎底（不顯示）</translation>
    </message>
    <message>
        <source>Your secret is hidden.</source>
        <translation>謎底已藏好。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Game controls</source>
        <translation>遊戲控制</translation>
    </message>
    <message>
        <source>Ask the class for the AI&apos;s next guess before it is shown</source>
        <translation>先請全班預測電腦下一步猜什麼，再揭曉</translation>
    </message>
    <message>
        <source>Type a secret</source>
        <translation>輸入謎底</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>結束放映</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>推算過程</translation>
    </message>
    <message>
        <source>Stopped. Change the setup, or press Space to try again.</source>
        <translation>已停止。請變更設定，或按空白鍵重試。</translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation>速度 %1×</translation>
    </message>
    <message>
        <source>Cancel the export</source>
        <translation>取消匯出</translation>
    </message>
    <message>
        <source>End (Esc)</source>
        <translation>結束 (Esc)</translation>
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
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全圖</translation>
    </message>
    <message>
        <source>The hidden secret is not on that path, so another one is drawn.</source>
        <translation>原來的謎底不在這條路徑上，所以重新抽了一個。</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>決策樹</translation>
    </message>
</context>
</TS>
