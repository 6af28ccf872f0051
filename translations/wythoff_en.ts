<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AnswerWords</name>
    <message numerus="yes">
        <source>There are %n cold square(s).</source>
        <translation>
            <numerusform>There is %n cold square.</numerusform>
            <numerusform>There are %n cold squares.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>Only %n pawn(s) may be set.</source>
        <translation>
            <numerusform>Only %n pawn may be set.</numerusform>
            <numerusform>Only %n pawns may be set.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>Click up to %n dotted square(s) to block.</source>
        <translation>
            <numerusform>Click up to %n dotted square to block.</numerusform>
            <numerusform>Click up to %n dotted squares to block.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberReader</name>
    <message numerus="yes">
        <source>%1 has %n number(s), but a position is two numbers, such as 3 5.</source>
        <translation>
            <numerusform>%1 has %n number, but a position is two numbers, such as 3 5.</numerusform>
            <numerusform>%1 has %n numbers, but a position is two numbers, such as 3 5.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QueenTasks</name>
    <message numerus="yes">
        <source>Right so far, with %n cold square(s) still to find.</source>
        <translation>
            <numerusform>Right so far, with %n cold square still to find.</numerusform>
            <numerusform>Right so far, with %n cold squares still to find.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wythoff::Discovery</name>
    <message numerus="yes">
        <source>%n mark(s) wrong.</source>
        <translation>
            <numerusform>%n mark wrong.</numerusform>
            <numerusform>%n marks wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) checked, and none is wrong.</source>
        <translation>
            <numerusform>%n mark checked, and it is right.</numerusform>
            <numerusform>%n marks checked, and none is wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be checked.</source>
        <translation>
            <numerusform>%n could not be checked.</numerusform>
            <numerusform>%n could not be checked.</numerusform>
        </translation>
    </message>
</context>
</TS>
