<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.github.guesswork.Guesswork</id>
  <!-- AppStream requires this. It covers this file alone, not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Guesswork</name>
  <name xml:lang="zh_CN">Guesswork 猜数课堂</name>
  <name xml:lang="zh_TW">Guesswork 猜數字課堂</name>
  <summary>Show a class how to guess well</summary>
  <summary xml:lang="zh_CN">向全班演示怎样猜得又快又准</summary>
  <summary xml:lang="zh_TW">向全班示範如何猜得又快又準</summary>
  <description>
    <p>Step a strategy through a guessing game in front of a class, and see the candidates left, the decision tree, the entropy of each guess and the scores of repeated games. Students can guess, answer or predict.</p>
    <p xml:lang="zh_CN">在课堂上逐步演示猜测策略，同时显示剩余的候选、决策树、每次猜测的信息熵和多局游戏的得分。学生可以猜测、回答或预测。</p>
    <p xml:lang="zh_TW">在課堂上逐步示範猜測策略，同時顯示剩餘的候選、決策樹、每次猜測的資訊熵與多局遊戲的得分。學生可以猜測、回答或預測。</p>
    <p>There are four games: higher or lower, paying for wrong guesses, an opponent who lies, and code breaking.</p>
    <p xml:lang="zh_CN">共有四种游戏：猜大小、猜错付费、会说谎的对手和破解密码。</p>
    <p xml:lang="zh_TW">共有四種遊戲：猜大小、猜錯付費、會說謊的對手與破解密碼。</p>
  </description>
  <launchable type="desktop-id">io.github.guesswork.Guesswork.desktop</launchable>
  <provides>
    <binary>guesswork</binary>
    <mediatype>application/x-guesswork-lesson</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
