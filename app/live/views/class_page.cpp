#include "live/views/class_page.h"

#include "base/format.h"
#include "base/text.h"
#include "game/scores.h"
#include "live/activities/own_games.h"
#include "live/activities/poll.h"
#include "live/class_words.h"
#include "live/views/class_tree.h"
#include "live/views/game_plots.h"
#include "live/views/spread.h"
#include "widgets/spoken.h"

namespace guesswork::live {

using Share = WindowContent::Share;

ClassPage::ClassPage(const LiveClass& live, const Look& look, const Language& language,
                     WindowContent& content)
    : live_(live), look_(look), language_(language), content_(content) {
    setRole(*this, QAccessible::Canvas);
    setObjectName("classPage");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&live, &LiveClass::changed, this, &ClassPage::refresh);
    connect(&look, &Look::changed, this, &ClassPage::refresh);
    content.setGuestShare(share());
}

bool ClassPage::takesBoard(const Poll& poll) const {
    const Frame& frame = live_.room().store.frame();
    return poll.line() && !live_.isAside() && frame.lines && frame.scene->view.page == Page::Play &&
           frame.setup() == poll.scene().play.setup && frame.shows(PanelId::Board) &&
           (poll.stage() != Activity::Stage::Closed || frame.enlarged() == PanelId::Board);
}

Share ClassPage::share() const {
    const Activity* activity = live_.activity();
    if (live_.isAside() || (live_.ownGames() && activity->hasAnswers()))
        return Share::All;
    const Poll* poll = live_.poll();
    if (!poll || !poll->hasAnswers() || (poll->isOpen() && poll->roundCount() == 1))
        return Share::None;
    return takesBoard(*poll) ? Share::Panels : Share::Beside;
}

void ClassPage::refresh() {
    content_.setGuestShare(share());
    arrange();
}

QRectF ClassPage::bodyOf(const Card& card) const {
    const double em = look_.em();
    return QRectF(card.place)
        .adjusted(Spacing::inset * em, 2.5 * em, -Spacing::inset * em, -0.45 * em);
}

void ClassPage::arrange() {
    const Share taken = share();
    const int gap = look_.px(PanelGrid::gap);
    const QRect room = rect().adjusted(gap, gap, -gap, -gap);
    cards_.clear();
    treeCard_.reset();
    const OwnGames* games = taken == Share::None ? nullptr : live_.ownGames();
    if (games) {
        arrangeGames(*games, room);
    } else if (taken != Share::None) {
        const Poll& poll = *live_.poll();
        cards_.push_back({room, live_.isAside() ? taskText(live_) : Text::tr("The class's answers"),
                          spreadSummary(poll)});
    }
    if (scores_ && !games) {
        scores_->hide();
        openings_->hide();
    }
    if (cards_.empty())
        return;
    setSpokenName(*this, cards_.front().title);
    setSpokenDescription(
        *this, joined(games ? QString() : spreadText(*live_.poll()), cards_.front().summary));
    update();
}

void ClassPage::arrangeGames(const OwnGames& games, const QRect& room) {
    if (!scores_) {
        scores_ = new PiledChart(look_, this);
        openings_ = new PiledChart(look_, this);
    }
    const Yardsticks* yardsticks = games.yardsticks();
    // Others' guesses would help those who still play for a mark.
    const bool showsPaths =
        !games.games().empty() && !(games.scene().teaching.quiz && games.isOpen());
    const bool showsOpenings =
        showsPaths && yardsticks && !yardsticks->frame.ratings->options.empty();
    const int gap = look_.px(PanelGrid::gap);
    QRect top = room;
    if (showsPaths)
        top.setHeight(room.height() * 48 / 100);
    QRect left = top;
    if (showsOpenings)
        left.setWidth(top.width() * 55 / 100);

    const double em = look_.em();
    cards_.push_back({left, live_.isAside() ? taskText(live_) : Text::tr("The class's scores"),
                      scoresSummary(games)});
    QRectF body = bodyOf(cards_.back());
    const Count classSize =
        std::max({games.answered(), Count{std::ssize(live_.students())}, Count{1}});
    const double type = showsPaths ? em : 1.3 * em;
    scores_->present(scoresPlot(games, classSize, look_.colors(), body.size() / type), body, type);
    scores_->show();
    openings_->setVisible(showsOpenings);
    if (showsOpenings) {
        cards_.push_back({top.adjusted(left.width() + gap, 0, 0, 0),
                          Text::tr("First guesses, and what each teaches"),
                          {}});
        body = bodyOf(cards_.back());
        openings_->presentPiled(openingsPlot(games, look_.colors(), body.size() / em), body, em);
    }
    if (!showsPaths)
        return;
    treeCard_ = cards_.size();
    cards_.push_back(
        {room.adjusted(0, top.height() + gap, 0, 0), Text::tr("The class's paths"),
         yardsticks ? Text::tr("filled: the tree of “%1” · thicker: more students")
                          .arg(strategyTitle(games.scene(), yardsticks->frame.scene->play.strategy))
                    : Text::tr("thicker: more students")});
}

void ClassPage::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Canvas canvas(painter, look_, look_.em());
    const Colors& colors = canvas.colors;
    canvas.cover(rect(), colors.window);
    const Poll* poll = live_.poll();
    const bool waits = poll && poll->isOpen() && poll->roundCount() == 1;
    for (const Card& card : cards_) {
        canvas.card(card.place, 0.6 * canvas.em, colors.border, 1, colors.window);
        if (waits)
            return canvas.paragraph(bodyOf(card), taskText(live_),
                                    {3, colors.ink, QFont::DemiBold});
        QRectF heading = bodyOf(card);
        heading = {heading.left(), card.place.top() + Spacing::tight * canvas.em, heading.width(),
                   2 * canvas.em};
        const Type summary{TextSize::title, colors.muted};
        canvas.text(heading, card.summary, summary, Qt::AlignRight);
        heading.setRight(heading.right() - canvas.width(card.summary, summary) - canvas.em);
        if (heading.width() > 4 * canvas.em)
            canvas.text(heading, card.title, {TextSize::title, colors.ink, QFont::DemiBold});
    }
    if (poll && !cards_.empty())
        paintSpread(canvas.scaled(1.2), bodyOf(cards_.front()), *poll,
                    takesBoard(*poll) ? &live_.room().store.frame() : nullptr, language_);
    if (treeCard_ && live_.ownGames())
        paintClassTree(canvas, bodyOf(cards_[*treeCard_]), *live_.ownGames());
}

} // namespace guesswork::live
