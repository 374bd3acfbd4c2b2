<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Board</name>
    <message>
        <source>The odds gave these numbers no chance.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message>
        <source>There is no option “%1”. See “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This option needs a value. See “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no subcommand “%1”. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” belongs to no option. Put quotation marks around a value with spaces, or see “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This option is only for the window. Leave it out, or leave out the subcommand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This option is only for: %1. Leave it out, or use such a subcommand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This option is given more than once. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game “%1” does not have this option. Leave it out, or set --game to: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These options do not go together. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range. Choose a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>bits left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if higher</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>The window cannot open, because no display can be reached. Start it from a desktop, or use a subcommand such as “guesswork play”; “guesswork --help” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory. Choose a smaller game, or close other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system refused (%1). Try fewer --threads, or close other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output could not be written. Check where it goes, and that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working… %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Change answer %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Change one of the answers %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was over before answer %1, so the rest were not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses alone lead to no position. Add their --answers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns are called “%1”. Give the number of one, counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column “%1”. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 (“%2”) is taken as a heading or a total, and is not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not describe odds. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal odds take a mean and a standard deviation, as in normal:30,8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This option goes with --prior picks:FILE. Add that, or leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no question %1. Count the questions from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a size. Write it like 1280x720, with each side from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the picture to write, ending in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the game “pay” has a table. Add --game pay, or choose another view.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CostTable</name>
    <message>
        <source>cost(%1, %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 = 0: one number is guessed at no cost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>This tree has more than %1 nodes, too many to be of use. Choose a smaller game or fewer levels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Failure</name>
    <message>
        <source>This game has no strategy “%1”. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy “%1” takes at most %2 codes, not %3. Choose a smaller board or another strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strategy “%1” takes at most %2 numbers, not %3. Choose a smaller range or another strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range starts at %1 but ends at %2. Put the lower number first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range cannot reach %1. In this game it must lie within %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uneven odds take at most %1 numbers, not %2. Choose a smaller range or even odds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean is too far from 0. Choose one in or near the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard deviation must be a number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ratio must be a number above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exponent is too far from 0. Choose one such as 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weight of %1 must be a number that is 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every weight is 0. Give at least one number a weight above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more weights (%1) than numbers from %2 to %3. Remove some or widen the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of lies must be from %1 to %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance of a lie must be from 0 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More lies are asked for (%1) than the game allows (%2). Tell fewer or allow more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of pegs must be from %1 to %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of colours must be from %1 to %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pegs cannot all differ with only %2 colours. Add colours, remove pegs or allow repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret is not a code of this board. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret cannot be %1. Choose a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess is not a code of this board. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess cannot be %1. Choose a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guess %1 rules nothing out, so the game would never end. Choose another strategy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a code. Type %n symbol(s) out of %2, with none twice.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a code. Type %n symbol(s) out of %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” is a folder. Name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file “%1”. Check its name and folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be read (%2). Check that you may open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is larger than %2 MB. Choose a smaller file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be written (%2). Choose another folder or name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>No whole number is both higher than %1 and lower than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number cannot be %1 and also higher than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number cannot be %1 and also lower than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number cannot be higher than %1: the range ends at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number cannot be lower than %1: the range starts at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one guess can be correct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>greater than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not greater than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number in the range fits these answers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Whatever the number is, these answers hold more than %n lie(s): %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No code gives the answer %1 to the guess %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <extracomment>An answer and its guess, as in &quot;1A2B for 1122&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code fits all of these answers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay for wrong guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The liar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code breaking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher or lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most information</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least information</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Halve the volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genetic algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own tree</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Show a class how to guess well. With no subcommand, the window opens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play one game, step by step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work out a strategy&apos;s exact mean, worst case and distribution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the bits that each next guess is expected to gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a strategy&apos;s decision tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play many games and count their scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race strategies on the same secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture of the window or of one view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number (default), pay, liar or code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of those below; repeat it to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same seed gives the same result (default: drawn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lowest number (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the highest number (default: 100)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how likely each number is; see below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the column with the picks, by name or counted from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>liar: the most lies in a game, 0 to 3 (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>liar: how often it lies while it may (default: 0.25)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code: 1 to 8 (default: 4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code: 2 to 12 (default: 6)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code: no symbol twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number or code to find (default: drawn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>liar: lie at these questions, counted from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open with these guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give these answers, then stop: higher, no, 1A2B…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hold no secret and give the worst answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the K best guesses, best first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only D levels; 1 is the root alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print DOT, for Graphviz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how many games to play for a histogram (default: 1,000)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random (default), or each in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never changes the result (default: one per core)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print the histogram as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show the game after K answers (default: all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>window (default), board, tree, entropy, histogram, rule or table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in pixels (default: 1280x720)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture to write: .png, .svg or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start in full screen, for a projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>print JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en, zh_CN or zh_TW (default: the system&apos;s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all numbers alike (default)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bell curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each number is R times as likely as the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the k-th number weighs 1/k^S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as typed, from --min on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table with a row for each student&apos;s pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a table with two columns: number, weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guesswork [FILE] [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guesswork SUBCOMMAND [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subcommands, which need no display and each have a --help:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guesswork %1 [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategies of each game, the default first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds, for number and pay:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistogramMaker</name>
    <message>
        <source>%1, in groups of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>volume bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guess bound ⌊log₂n⌋+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes/no bound ⌈log₂n⌉</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JsonField</name>
    <message>
        <source>It must be an object in { } braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such key. Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a list in [ ] brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be text in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be true or false, without quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a number, without quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2, without quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is missing. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “%1” is wrong. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game, or “no” when the class is asked yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer “yes”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer “lower”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer “correct”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer “higher”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer “higher” or “yes”; raise the guess in your own tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer “lower” or “no”; lower the guess in your own tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo a change to your own tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start or pause the repeated games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge the candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge the tree, or the growth chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge the entropy chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge the histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge the rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step or scene of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step or scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present, or stop presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the panel back, or stop presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text of the usual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the screen as a scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab moves from control to control, and Esc leaves them. In the tree, the arrow keys move, Enter goes there, F folds or unfolds, + and − zoom, and 0 fits. In the cost table the arrow keys pick a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>Guesswork does not have the language “%1”. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>A lesson can take at most %1 MB. Split it, or use fewer weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged at line %1 (%2). Mend it there, or use another copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Guesswork lesson. Choose a file that Guesswork saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson was saved by a newer version of Guesswork. Update Guesswork to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be the number %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson needs a list of 1 to %1 scenes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be saved. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a whole number or “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must list two to four strategies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move needs a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the last move may lack its answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must name a language, such as en, zh_CN or zh_TW.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>Working out the strategy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Two sentences in a row.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adversary holds no secret: it gives whichever answer hurts most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Think of a code of %n peg(s), and write it down.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>One of %1 codes is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Think of a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number from %1 to %2 is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Up to %n answer(s) may be false.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A wrong guess costs its own value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What will the AI try next?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a code, or click its pegs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number, or click one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Space to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 is left, and it still has to be guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the middle: %1, with %2 below it and %3 above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1: its answer is the hardest to foresee, and so is worth the most, %2 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1: its answer is the easiest to foresee, and so is worth the least, %2 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance picks %1, with %2 below it and %3 above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess the lowest number left: %1, with %2 above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1, which halves the odds: %2 below it and %3 above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1, the root of the tree with the lowest average: %2 below it and %3 above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1: whatever the answers, the rest of the game costs at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree says %1, with %2 below it and %3 above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it greater than %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That splits the volume most evenly: %1 for no, %2 for yes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last answer may have been a lie, so ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the middle of what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other question has a shorter worst case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Guess %1: at worst it leaves %2 code(s), and no guess does better.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Guess %1: it can get %2 different answers, and no guess gets more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1: it leaves the fewest codes on average, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1, the lowest code that fits every answer so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess %1, bred until it fits every answer so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance picks %1 from the codes that still fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Well predicted!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You predicted %1, worth %2 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was already ruled out: the guess counts, but its answer teaches nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 promised %2 bits, and no guess promised more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 promised %2 bits; the best guess, %3, promised %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2, which leaves %3 code(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Higher than %1” leaves %2 number(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Lower than %1” leaves %2 number(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Yes, greater than %1” leaves %2 number(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“No, not greater than %1” leaves %2 number(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The bill is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adversary had no worse answer to give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those it speaks against sink by one lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The odds gave that answer no chance at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That answer had a chance of %1, so it brings %2 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It is %1, found with %2 question(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %1, found in %2 guess(es).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The bill comes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the adversary nobody needs fewer than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer was a lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The false answer(s): number %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>More lies than agreed cannot always be noticed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each strategy meets the adversary.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All strategies look for the same secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie, with a score of %1. One game proves little: repeat it below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins, with a score of %2. One game proves little: repeat it below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tries %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>many</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NumberLine</name>
    <message>
        <source>higher →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correct ✓</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PegBoard</name>
    <message>
        <source>Every code is a square; the filled ones still fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A square is %1 codes; the darker, the more still fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample of the codes that still fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the codes that still fit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pictures</name>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Yes/no questions to be sure, ⌈log₂n⌉</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses to be sure of every number, ⌊log₂n⌋+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Berlekamp&apos;s volume bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions needed with no lies, ⌈log₂n⌉</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entropy of the secret, in bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact distribution is out of reach. “guesswork simulate” estimates it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 guesses to list, too many to be of use. Ask for the best few, as in --top 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greater than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures come from a sample: the board is too big to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing left to guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures marked ≈ come from a sample: the board is too big to count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The secret is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answers end before the game does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer was a lie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers that were lies: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>score</comment>
        <extracomment>A score under its title, as in &quot;Guesses: 4&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>normal odds with mean %1 and standard deviation %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>geometric odds with ratio %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zipf odds with exponent %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>odds by the given weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lies allowed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no symbol twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A game and its setup, as in &quot;Higher or lower: 1–100, even odds&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To get this result again, add --seed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: %1, with each secret in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: %1, with secrets drawn at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean, with 95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comparison needs at least two strategies. Give this option once for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>greater than %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the one tree that the seed %1 draws.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RuleWriter</name>
    <message>
        <source>repeat until one number is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g ← %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guess ← %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the student&apos;s choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x with the most bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x with the fewest bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any code that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of %1 … %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first x with P(≤ x) ≥ ½</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g with the best worst case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best root of %1 … %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x with least x + max(left, right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>g that best halves the volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x with the smallest largest part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x with the most parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x with least Σ part²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowest code that fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>breed codes until one fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tree&apos;s node for %1 … %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if correct: stop, else pay the guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if correct: stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if higher:  low ← %1 + 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if lower:   high ← %1 − 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if yes: one more lie for each x ≤ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if no:  one more lie for each x &gt; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drop each x with lies &gt; %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if %1: stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keep each code that would score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  %1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scores</name>
    <message>
        <source>money paid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>questions needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guesses needed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>The line is too long. Put each pick on a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not plain text. In your spreadsheet, save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column of numbers. Put each number in a cell of its own, one to a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than %1 rows or %2 cells. Keep only the ones that are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has a quotation mark that is not closed or is out of place. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: “%2” is not a whole number. Correct it or delete the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: %2 is outside the range, which is %3. Correct it or widen the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: “%2” cannot be a weight. Use a number that is 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: “%2” mixes percentages with plain numbers. Write all weights the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has nothing in the column “%2”. Fill it in or delete the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: “%2” is not a number. Correct it or delete the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: the mark in “%2” could stand for decimals or thousands. Write it with no thousands mark, or with more or fewer decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several columns hold numbers: %1. Choose the one with the picks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column %1. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A table of odds needs two columns: each number, then its weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than two columns hold numbers: %1. Keep only the numbers and their weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows %1 and %2 both give a weight for %3. Keep one of them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Staircase</name>
    <message>
        <source>%1, not to scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n lie(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 number(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: a lie</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tree</name>
    <message>
        <source>average questions = %1 = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average guesses = %1 = %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Typed</name>
    <message>
        <source>“%1” could be one number or several. Put a semicolon after each number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an answer. Write it like 1A2B: one peg in the right place, two in the wrong place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“%1” counts too many pegs: a code has only %n.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Type a whole number, such as 42.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number. Type one such as 42.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point in “%1” could mark decimals or thousands. Type the number without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has too many digits. Type a number nearer to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number, such as 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number. Type one such as 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is too large or too small to calculate with. Type a number nearer to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a seed. Type a whole number from 0 to 18446744073709551615.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an answer in this game. Choose one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weight is missing before a comma. Type 0 for a number with no chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a weight for each number, such as 3, 1, 4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>%1 pegs, %2 colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: ______________________</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each branch is one answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go left after “no” and right after “yes”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go left after “lower” and right after “higher”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the strategy&apos;s guess in each blank. %1 A triangle stands for a part that is left out, and counts its secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst score: %1        Average score: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::BoardPanel</name>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bits to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 codes in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 bits to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>volume bound: %n more question(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>paid %1 of a sure budget of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paid %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::EntropyPanel</name>
    <message>
        <source>What the chart shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bits gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bits left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each guess could cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each guess would leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each guess would teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: at worst %2 if lower, %3 if higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>one of %1 guess(es) like it</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 → %3 bits left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ cheapest: %1 + max(left, right) = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ best: %1, leaving %2 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ best: %1, with %2 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (from a sample)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last guess, %1: %2 bits expected, %3 gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last guess, %1: %2 bits expected; its answer was not foreseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a guess to see its split; click to choose it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing left to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: codes by answer (A, B)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::Exporter</name>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a picture of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game as a PDF, a page per step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A worksheet and its answer key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The histogram as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree as DOT…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz drawing (*.dot)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is still being worked out. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game would fill %1 pages, and the most is %2. Choose a shorter game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the top %1 levels of this large tree.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::GrowthPanel</name>
    <message>
        <source>%1 average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes/no ⌈log₂n⌉</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the game grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact, with even odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>possible secrets, n (log scale)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::HelpWindow</name>
    <message>
        <source>Guesswork manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::HistogramPanel</name>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each secret in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log scale, for rare events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tie(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Repeated games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average %1 ± %2 (95%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst seen %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Start to play many games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each secret in turn ignores the odds, so no exact figures are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>━ exact, average %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exact average %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes/no ⌈log₂n⌉</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sure budget %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>━ best tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the odds hold %1 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average (95%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>━ exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::Job</name>
    <message>
        <source>There is not enough memory for that. Try a smaller game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could not be worked out: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::LessonBar</name>
    <message>
        <source>Go back in the lesson (Page Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on in the lesson (Page Down)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::LessonDesk</name>
    <message>
        <source>Guesswork lesson (*.guesswork)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the screen as a scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the lesson…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lesson has changes that are not saved. Save them?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::LessonEditor</name>
    <message>
        <source>Edit the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with the screen</source>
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
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the screen as a scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title of the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note or question for the class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer, shown last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::MainWindow</name>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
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
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each guess would teach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the game grows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc leaves the presentation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::MoveBar</name>
    <message>
        <source>No (N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes (Y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↓ Lower (L)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ Correct (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ Higher (H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e.g. 1A2B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greater than…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI takes over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back answer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on, allowing one lie</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the guess at this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guess here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the guess at this node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::Panel</name>
    <message>
        <source>Enlarge or restore this panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::PicksDialog</name>
    <message>
        <source>Column with the picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as the odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race the best tree against binary search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class&apos;s picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste the picks, or drop a file here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a spreadsheet&apos;s CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pick is a number from %1 to %2. Only the counts are kept, never a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: it is a table of number and weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers with a weight: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks read: %1. Different numbers: %2. Numbers that nobody picked are still found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::ReviewPanel</name>
    <message>
        <source>Skill or luck?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skill is what a guess promised, less what the best guess promised. Luck is what it gained, less what it promised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your score: %1. With this secret, “%2” scores %3, by %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>promised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::RulePanel</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::SearchPanel</name>
    <message>
        <source>What each peg can hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tries: %1 · dead ends: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitness by generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stalled; a search found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 codes bred %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generation (pale: the average code; dark: the best)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pegs off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search appears here when the AI guesses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peg %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::SetupBar</name>
    <message>
        <source>Play</source>
        <extracomment>The page on which one game is played.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mastermind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bulls and Cows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A student</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adversary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equally likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geometric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zipf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typed weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn with the mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class&apos;s picks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights, one per number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::Stage</name>
    <message>
        <source>All panels are hidden. View → Reset the layout brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::TablePanel</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost table belongs to the paying game, with up to %1 numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table fills from the shortest intervals to the longest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row: the lowest number left.
Column: the highest.
A cell reads its row and its column; the best pair has thick frames.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::TransportBar</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a secret, unseen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the class for the AI&apos;s next guess before it is shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Steps through the game by itself.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed %1×</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>guesswork::TreePanel</name>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the one tree that seed %1 draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counts from a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (best tree: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>average %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the odds hold %1 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dearest path</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
