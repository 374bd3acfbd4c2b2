<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CodeGame</name>
    <message numerus="yes">
        <source>Think of a code of %n peg(s), and write it down.</source>
        <translation>
            <numerusform>Think of a code of %n peg, and write it down.</numerusform>
            <numerusform>Think of a code of %n pegs, and write it down.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 scores %2, which leaves %3 code(s).</source>
        <translation>
            <numerusform>%1 scores %2, which leaves %3 code.</numerusform>
            <numerusform>%1 scores %2, which leaves %3 codes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistogramTable</name>
    <message numerus="yes">
        <source>%1 tie(s)</source>
        <translation>
            <numerusform>%1 tie</numerusform>
            <numerusform>%1 ties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LiarGame</name>
    <message numerus="yes">
        <source>Up to %n answer(s) may be false.</source>
        <translation>
            <numerusform>Up to %n answer may be false.</numerusform>
            <numerusform>Up to %n answers may be false.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Yes, greater than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>“Yes, greater than %1” leaves %2 number.</numerusform>
            <numerusform>“Yes, greater than %1” leaves %2 numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“No, not greater than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>“No, not greater than %1” leaves %2 number.</numerusform>
            <numerusform>“No, not greater than %1” leaves %2 numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The lie(s) came at question(s) %1.</source>
        <translation>
            <numerusform>The lie came at question %1.</numerusform>
            <numerusform>The lies came at questions %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Whatever the number is, these answers hold more than %n lie(s): %1.</source>
        <translation>
            <numerusform>Whatever the number is, these answers hold more than %n lie: %1.</numerusform>
            <numerusform>Whatever the number is, these answers hold more than %n lies: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NoisyGame</name>
    <message numerus="yes">
        <source>%1 is named after %2 question(s).</source>
        <translation>
            <numerusform>%1 is named after %2 question.</numerusform>
            <numerusform>%1 is named after %2 questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is right, despite %1 wrong answer(s).</source>
        <translation>
            <numerusform>It is right, despite %1 wrong answer.</numerusform>
            <numerusform>It is right, despite %1 wrong answers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Staircase</name>
    <message numerus="yes">
        <source>%n lie(s)</source>
        <translation>
            <numerusform>%n lie</numerusform>
            <numerusform>%n lies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 number(s)</source>
        <translation>
            <numerusform>%1 number</numerusform>
            <numerusform>%1 numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>volume bound: worst case ≥ %n more</source>
        <translation>
            <numerusform>volume bound: worst case ≥ %n more</numerusform>
            <numerusform>volume bound: worst case ≥ %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TeacherNotes</name>
    <message numerus="yes">
        <source>%n scene(s)</source>
        <translation>
            <numerusform>%n scene</numerusform>
            <numerusform>%n scenes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>“%1” is not a code. Type %n symbol(s) out of %2, with none twice.</source>
        <translation>
            <numerusform>“%1” is not a code. Type %n symbol out of %2, with none twice.</numerusform>
            <numerusform>“%1” is not a code. Type %n symbols out of %2, with none twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is not a code. Type %n symbol(s) out of %2.</source>
        <translation>
            <numerusform>“%1” is not a code. Type %n symbol out of %2.</numerusform>
            <numerusform>“%1” is not a code. Type %n symbols out of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” counts too many pegs: a code has only %n.</source>
        <translation>
            <numerusform>“%1” counts too many pegs: a code has only %n.</numerusform>
            <numerusform>“%1” counts too many pegs: a code has only %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guess %1: at worst it leaves %2 code(s), and no guess does better.</source>
        <translation>
            <numerusform>Guess %1: at worst it leaves %2 code, and no guess does better.</numerusform>
            <numerusform>Guess %1: at worst it leaves %2 codes, and no guess does better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Crossover: the father gives peg(s) %1 and the mother any others, which makes %2.</source>
        <translation>
            <numerusform>Crossover: the father gives peg %1 and the mother any others, which makes %2.</numerusform>
            <numerusform>Crossover: the father gives pegs %1 and the mother any others, which makes %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The child %1 has %2 error(s); no child of this generation has fewer.</source>
        <translation>
            <numerusform>The child %1 has %2 error; no child of this generation has fewer.</numerusform>
            <numerusform>The child %1 has %2 errors; no child of this generation has fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Generation 1 is %1 codes drawn at random. The fittest has %2 error(s).</source>
        <translation>
            <numerusform>Generation 1 is %1 codes drawn at random. The fittest has %2 error.</numerusform>
            <numerusform>Generation 1 is %1 codes drawn at random. The fittest has %2 errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The answers so far strike out %1 choice(s).</source>
        <translation>
            <numerusform>The answers so far strike out %1 choice.</numerusform>
            <numerusform>The answers so far strike out %1 choices.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That strikes out %1 choice(s) elsewhere.</source>
        <translation>
            <numerusform>That strikes out %1 choice elsewhere.</numerusform>
            <numerusform>That strikes out %1 choices elsewhere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search finds %1 after %2 more step(s).</source>
        <translation>
            <numerusform>The search finds %1 after %2 more step.</numerusform>
            <numerusform>The search finds %1 after %2 more steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>one of %1 guess(es) like it</source>
        <translation>
            <numerusform>one of %1 guess like it</numerusform>
            <numerusform>one of %1 guesses like it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Higher than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>“Higher than %1” leaves %2 number.</numerusform>
            <numerusform>“Higher than %1” leaves %2 numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Lower than %1” leaves %2 number(s).</source>
        <translation>
            <numerusform>“Lower than %1” leaves %2 number.</numerusform>
            <numerusform>“Lower than %1” leaves %2 numbers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %1, found in %2 guess(es).</source>
        <translation>
            <numerusform>It is %1, found in %2 guess.</numerusform>
            <numerusform>It is %1, found in %2 guesses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is %1, found with %2 question(s).</source>
        <translation>
            <numerusform>It is %1, found with %2 question.</numerusform>
            <numerusform>It is %1, found with %2 questions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 item(s)</source>
        <translation>
            <numerusform>%1 item</numerusform>
            <numerusform>%1 items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target comes after %1, which leaves %2 item(s).</source>
        <translation>
            <numerusform>The target comes after %1, which leaves %2 item.</numerusform>
            <numerusform>The target comes after %1, which leaves %2 items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The target comes before %1, which leaves %2 item(s).</source>
        <translation>
            <numerusform>The target comes before %1, which leaves %2 item.</numerusform>
            <numerusform>The target comes before %1, which leaves %2 items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is at index %2, found in %3 look(s).</source>
        <translation>
            <numerusform>%1 is at index %2, found in %3 look.</numerusform>
            <numerusform>%1 is at index %2, found in %3 looks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 after %2 look(s): the target would stand %3.</source>
        <translation>
            <numerusform>%1 after %2 look: the target would stand %3.</numerusform>
            <numerusform>%1 after %2 looks: the target would stand %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This game gave only %n different sheet(s). Ask for fewer, or choose a larger game.</source>
        <translation>
            <numerusform>This game gave only %n different sheet. Ask for fewer, or choose a larger game.</numerusform>
            <numerusform>This game gave only %n different sheets. Ask for fewer, or choose a larger game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are correct</source>
        <translation>
            <numerusform>%n is correct</numerusform>
            <numerusform>%n are correct</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are slow</source>
        <translation>
            <numerusform>%n is slow</numerusform>
            <numerusform>%n are slow</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are wrong</source>
        <translation>
            <numerusform>%n is wrong</numerusform>
            <numerusform>%n are wrong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n never end</source>
        <translation>
            <numerusform>%n never ends</numerusform>
            <numerusform>%n never end</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n crash</source>
        <translation>
            <numerusform>%n crashes</numerusform>
            <numerusform>%n crash</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cannot be read</source>
        <translation>
            <numerusform>%n cannot be read</numerusform>
            <numerusform>%n cannot be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are unclear</source>
        <translation>
            <numerusform>%n is unclear</numerusform>
            <numerusform>%n are unclear</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try one by one</source>
        <translation>
            <numerusform>%n tries one by one</numerusform>
            <numerusform>%n try one by one</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess at random</source>
        <translation>
            <numerusform>%n guesses at random</numerusform>
            <numerusform>%n guess at random</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keep the wrong half</source>
        <translation>
            <numerusform>%n keeps the wrong half</numerusform>
            <numerusform>%n keep the wrong half</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stop after one look</source>
        <translation>
            <numerusform>%n stops after one look</numerusform>
            <numerusform>%n stop after one look</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stop one look early</source>
        <translation>
            <numerusform>%n stops one look early</numerusform>
            <numerusform>%n stop one look early</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n miss some items</source>
        <translation>
            <numerusform>%n misses some items</numerusform>
            <numerusform>%n miss some items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n misreport a find</source>
        <translation>
            <numerusform>%n misreports a find</numerusform>
            <numerusform>%n misreport a find</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fail if it is absent</source>
        <translation>
            <numerusform>%n fails if it is absent</numerusform>
            <numerusform>%n fail if it is absent</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fail on uneven lists</source>
        <translation>
            <numerusform>%n fails on uneven lists</numerusform>
            <numerusform>%n fail on uneven lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fail only at an end</source>
        <translation>
            <numerusform>%n fails only at an end</numerusform>
            <numerusform>%n fail only at an end</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n give up too soon</source>
        <translation>
            <numerusform>%n gives up too soon</numerusform>
            <numerusform>%n give up too soon</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n never move %1</source>
        <translation>
            <numerusform>%n never moves %1</numerusform>
            <numerusform>%n never move %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recurse for ever</source>
        <translation>
            <numerusform>%n recurses for ever</numerusform>
            <numerusform>%n recurse for ever</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n read outside the list</source>
        <translation>
            <numerusform>%n reads outside the list</numerusform>
            <numerusform>%n read outside the list</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n raise %1</source>
        <translation>
            <numerusform>%n raises %1</numerusform>
            <numerusform>%n raise %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right: it finds %1, at index %2, after %n look(s).</source>
        <translation>
            <numerusform>Right: it finds %1, at index %2, after %n look.</numerusform>
            <numerusform>Right: it finds %1, at index %2, after %n looks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right: %1 is not in the list. That took %n look(s).</source>
        <translation>
            <numerusform>Right: %1 is not in the list. That took %n look.</numerusform>
            <numerusform>Right: %1 is not in the list. That took %n looks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is to look for %1 in a list of %n item(s).</source>
        <translation>
            <numerusform>It is to look for %1 in a list of %n item.</numerusform>
            <numerusform>It is to look for %1 in a list of %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 item(s) left</source>
        <translation>
            <numerusform>%1 of %2 item left</numerusform>
            <numerusform>%1 of %2 items left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gap(s)</source>
        <translation>
            <numerusform>%1 gap</numerusform>
            <numerusform>%1 gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is found in %2 look(s).</source>
        <translation>
            <numerusform>%1 is found in %2 look.</numerusform>
            <numerusform>%1 is found in %2 looks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pattern(s)</source>
        <translation>
            <numerusform>%1 pattern</numerusform>
            <numerusform>%1 patterns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 word(s)</source>
        <translation>
            <numerusform>%1 word</numerusform>
            <numerusform>%1 words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guess %1: at worst it leaves %2 word(s), and no guess does better.</source>
        <translation>
            <numerusform>Guess %1: at worst it leaves %2 word, and no guess does better.</numerusform>
            <numerusform>Guess %1: at worst it leaves %2 words, and no guess does better.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TwentyGame</name>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“Yes” leaves %1 item(s).</source>
        <translation>
            <numerusform>“Yes” leaves %1 item.</numerusform>
            <numerusform>“Yes” leaves %1 items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“No” leaves %1 item(s).</source>
        <translation>
            <numerusform>“No” leaves %1 item.</numerusform>
            <numerusform>“No” leaves %1 items.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WordGame</name>
    <message numerus="yes">
        <source>%1 word(s)</source>
        <translation>
            <numerusform>%1 word</numerusform>
            <numerusform>%1 words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %1 word(s).</source>
        <translation>
            <numerusform>That leaves %1 word.</numerusform>
            <numerusform>That leaves %1 words.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::ClassPanel</name>
    <message numerus="yes">
        <source>%n are not run yet</source>
        <translation>
            <numerusform>%n is not run yet</numerusform>
            <numerusform>%n are not run yet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n have no program</source>
        <translation>
            <numerusform>%n has no program</numerusform>
            <numerusform>%n have no program</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::HistogramPanel</name>
    <message numerus="yes">
        <source>%1 game(s)</source>
        <translation>
            <numerusform>%1 game</numerusform>
            <numerusform>%1 games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>lower bound(s) on the worst case: %1</source>
        <translation>
            <numerusform>lower bound on the worst case: %1</numerusform>
            <numerusform>lower bounds on the worst case: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::LessonRecovery</name>
    <message numerus="yes">
        <source>%n scene(s), last changed %1</source>
        <translation>
            <numerusform>%n scene, last changed %1</numerusform>
            <numerusform>%n scenes, last changed %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::NotesWindow</name>
    <message numerus="yes">
        <source>Aim, in %n minute(s)</source>
        <translation>
            <numerusform>Aim, in %n minute</numerusform>
            <numerusform>Aim, in %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>guesswork::RunBar</name>
    <message numerus="yes">
        <source>Run %n program(s)</source>
        <translation>
            <numerusform>Run %n program</numerusform>
            <numerusform>Run %n programs</numerusform>
        </translation>
    </message>
</context>
</TS>
