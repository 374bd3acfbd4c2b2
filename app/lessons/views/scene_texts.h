#pragma once

#include "base/language.h"
#include "lessons/lesson_player.h"
#include "lessons/notes/formatted_text.h"
#include "stage/bar.h"

#include <QImage>

namespace guesswork {

class ChoiceCard;
class Passage;

/// A scene's note and picture, the means to answer it, what is said to an answer, and at last the
/// reveal.
class SceneTexts : public Bar {
    Q_OBJECT

public:
    /// Above a picture the answer stands beside the note. Alone on a page, it stands under it.
    enum class Place { AbovePicture, OnPage };

    SceneTexts(Classroom& room, LessonPlayer& lessons, const Look& look, const Language& language,
               Place place, QWidget* parent);

    void setBare(bool bare) override;

protected:
    void refresh() override;
    bool eventFilter(QObject* shown, QEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void paintEvent(QPaintEvent* event) override;

private:
    /// The heights of the parts under or beside the note.
    struct AnswerRows {
        int columns = 1;
        int card = 0;
        int asking = 0; ///< all cards, or the field
        int reveal = 0;
        int remark = 0;
    };

    /// Picks a choice by its letter, or hands the focus to the field just before the key arrives.
    bool takeKey(const QKeyEvent& key);
    bool takesLetters() const;
    AnswerRows answerRows(int width) const;
    int answerHeight(const AnswerRows& rows, bool revealed) const;
    void placeAnswer(const QRect& room, const AnswerRows& rows);
    /// Takes the size of the note in em; the other parts follow it.
    void setTypeSize(double size);
    void arrange();
    void arrangeOnPage();
    void arrangeAbovePicture();

    LessonPlayer& lessons_;
    const Language& language_;
    Place place_;
    bool bare_ = false;
    Passage* note_;
    Passage* reveal_;
    Passage* remark_;
    Field* entry_;
    std::vector<ChoiceCard*> cards_;
    FormattedText noteLines_, revealLines_, remarkLines_;
    QByteArray pictureFile_;
    QImage picture_;
    QRect picturePlace_;
    QRect revealCard_; ///< it sets the answer apart from its question
    int choices_ = 0;
    bool typed_ = false;
};

} // namespace guesswork
