#pragma once

#include "base/names.h"
#include "games/catalogue.h"

// The words of the .guesswork format. Files in use depend on each of them.
namespace guesswork {

inline constexpr QLatin1String lessonFormat("guesswork-lesson");
/// The newest. Older ones are still read.
inline constexpr int lessonVersion = 3;
inline constexpr QLatin1String finalBeatName("end");

inline constexpr Names<Page, 3> pageNames{
    {{Page::Play, "play"}, {Page::Compare, "compare"}, {Page::Attachment, "programs"}}};
inline constexpr Names<Guesser, 3> guesserNames{
    {{Guesser::Ai, "ai"}, {Guesser::Student, "student"}, {Guesser::Predict, "predict"}}};
inline constexpr Names<Responder, 3> responderNames{{{Responder::Hidden, "hidden"},
                                                     {Responder::Class, "class"},
                                                     {Responder::Adversary, "adversary"}}};
inline constexpr Names<WeightSource, 3> weightSourceNames{{{WeightSource::Typed, "typed"},
                                                           {WeightSource::Drawn, "drawn"},
                                                           {WeightSource::Picks, "picks"}}};
inline constexpr Names<Audience, 3> audienceNames{{{Audience::School, "school"},
                                                   {Audience::Programming, "programming"},
                                                   {Audience::University, "university"}}};
inline constexpr Names<Figure, 6> figureNames{{{Figure::Bits, "bits"},
                                               {Figure::Length, "length"},
                                               {Figure::Best, "best"},
                                               {Figure::Exact, "exact"},
                                               {Figure::Left, "left"},
                                               {Figure::Sentence, "sentence"}}};
inline constexpr Names<Quiz::Kind, 4> quizNames{{{Quiz::Kind::Number, "number"},
                                                 {Quiz::Kind::Choice, "choice"},
                                                 {Quiz::Kind::Guess, "guess"},
                                                 {Quiz::Kind::Game, "game"}}};
inline constexpr Names<Quantity, 8> quantityNames{{{Quantity::Worst, "worst"},
                                                   {Quantity::Mean, "mean"},
                                                   {Quantity::FinalScore, "score"},
                                                   {Quantity::Left, "left"},
                                                   {Quantity::Bits, "bits"},
                                                   {Quantity::Information, "information"},
                                                   {Quantity::Secret, "secret"},
                                                   {Quantity::Lie, "lie"}}};

} // namespace guesswork
