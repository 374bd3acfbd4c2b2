#include "games/twenty/checks_panel.h"

#include "base/text.h"
#include "games/twenty/codes.h"
#include "games/twenty/twenty_game.h"
#include "panels/panel.h"

#include <algorithm>
#include <array>

namespace guesswork {
namespace {

class ChecksPainter {
public:
    ChecksPainter(const Canvas& canvas, const Frame& frame)
        : canvas_(canvas), colors_(canvas.colors), em_(canvas.em), frame_(frame),
          reading_(hammingReading(*frame.line().position())),
          length_(HammingCode(frame.setup().range.size()).length()) {}

    void paint(QRectF room) const {
        const QRectF foot(room.left(), room.bottom() - 3 * em_, room.width(), 3 * em_);
        paintVerdict(foot);
        room.setBottom(foot.top());
        // Only three sets make a picture of circles.
        if (reading_.checks.size() == 3 && room.height() > room.width()) {
            const double side = std::min(room.width(), 0.62 * room.height());
            paintCircles({room.center().x() - side / 2, room.top(), side, side});
            room.setTop(room.top() + side);
        } else if (reading_.checks.size() == 3) {
            const double side = std::min(room.height(), 0.47 * room.width());
            paintCircles({room.left(), room.center().y() - side / 2, side, side});
            room.setLeft(room.left() + side + Spacing::gap * em_);
        }
        paintRows(room);
    }

private:
    QColor colorOf(const HammingCheck& check) const {
        return !check.passes ? colors_.muted : (*check.passes ? colors_.blue : colors_.red);
    }
    static QString markOf(const HammingCheck& check) {
        return !check.passes ? QString()
                             : (*check.passes ? QStringLiteral("✓") : QStringLiteral("✗"));
    }

    void paintBit(QPointF centre, double side, int place) const {
        const bool known = place <= std::ssize(reading_.bits);
        const PlayedTurn* open = frame_.line().openGuess();
        const bool asked =
            open && (open->move.guess & hammingMark) != 0 && place == std::ssize(reading_.bits) + 1;
        const bool wrong = reading_.syndrome == place && frame_.shows(Figure::Sentence);
        QRectF box(0, 0, side, side);
        box.moveCenter(centre);
        const QColor hue = wrong ? colors_.red : colors_.orange;
        canvas_.box(box, wrong || asked ? hue : colors_.card, side / 4,
                    wrong || asked ? hue : (known ? colors_.ink : colors_.grey), em_ / 14);
        if (known || asked)
            canvas_.label(
                centre, known ? QString::number(reading_.bits[place - 1] ? 1 : 0) : "?",
                {0.72 * side / em_, wrong || asked ? colors_.onStrong : colors_.ink, QFont::Bold});
    }

    /// Bit j lies in the circles whose numbers add up to j.
    void paintCircles(const QRectF& room) const {
        const double radius = 0.3 * room.width();
        const std::array<QPointF, 3> outward{{{-0.866, -0.5}, {0.866, -0.5}, {0, 1}}};
        const QPointF middle = room.center() - QPointF(0, 0.13 * radius);
        const auto circle = [&](std::size_t index) {
            QRectF bounds(0, 0, 2 * radius, 2 * radius);
            bounds.moveCenter(middle + outward[index] * 0.6 * radius);
            return bounds;
        };
        for (std::size_t index = 0; index < outward.size(); ++index) {
            QColor wash = colorOf(reading_.checks[index]);
            wash.setAlphaF(reading_.checks[index].passes ? 0.14F : 0.04F);
            canvas_.box(circle(index), wash, radius);
        }
        const std::array<QPointF, 3> corners{{{-1.62, -1.42}, {1.62, -1.42}, {1.05, 1.45}}};
        for (std::size_t index = 0; index < outward.size(); ++index) {
            const HammingCheck& check = reading_.checks[index];
            canvas_.box(circle(index), {}, radius, colorOf(check),
                        em_ * (check.passes == false ? 0.2 : 0.1));
            canvas_.label(
                middle + corners[index] * radius, QString::number(check.place) + markOf(check),
                {1.1, colorOf(check), QFont::Bold}, index == 1 ? Qt::AlignRight : Qt::AlignLeft);
        }
        for (int place = 1; place <= length_; ++place) {
            QPointF away;
            for (std::size_t index = 0; index < outward.size(); ++index)
                away += (place >> index) % 2 == 1 ? outward[index] : QPointF();
            const bool shared = !std::has_single_bit(static_cast<unsigned>(place));
            const double side = 0.31 * radius;
            const QPointF centre = middle + away * radius * (shared ? 0.77 : 1.08);
            paintBit(centre + QPointF(0.22 * side, 0), side, place);
            canvas_.label(centre - QPointF(0.36 * side, 0), QString::number(place),
                          {std::max(canvas_.leastSize(), 0.6 * side / em_), colors_.ink},
                          Qt::AlignRight);
        }
    }

    /// A row for each check, with the bits that it counts.
    void paintRows(const QRectF& room) const {
        const auto rows = static_cast<double>(reading_.checks.size());
        const double pitch =
            std::min({room.width() / (length_ + 3.8), room.height() / (1.3 * rows + 2), 3 * em_});
        const Type type{std::clamp(0.62 * pitch / em_, TextSize::least, 1.3), colors_.muted};
        const double left = room.center().x() - (length_ + 2.2) * pitch / 2;
        const auto x = [&](double place) { return left + (place + 0.6) * pitch; };
        double y = room.center().y() - (1.3 * rows - 0.8) * pitch / 2;
        canvas_.label({x(1) - 0.2 * pitch, y - 1.0 * pitch}, Text::tr("bit"), type, Qt::AlignLeft);
        canvas_.label({x(0.45), y - 0.2 * pitch}, Text::tr("check"), type, Qt::AlignRight);
        y -= 0.2 * pitch;
        for (int place = 1; place <= length_; ++place)
            canvas_.label({x(place), y}, QString::number(place), type);
        y -= 0.3 * pitch;
        for (const HammingCheck& check : reading_.checks) {
            y += 1.3 * pitch;
            const Type strong{1.2 * type.size, colorOf(check), QFont::Bold};
            canvas_.box({left, y - 0.58 * pitch, (length_ + 2.2) * pitch, 1.16 * pitch},
                        !check.passes ? colors_.paleGrey
                                      : (*check.passes ? colors_.paleBlue : colors_.paleRed),
                        pitch / 4);
            canvas_.label({x(-0.05), y}, QString::number(check.place), strong);
            for (const int place : check.places)
                paintBit({x(place), y}, 0.84 * pitch, place);
            canvas_.label({x(length_ + 1.05), y}, markOf(check), strong);
        }
    }

    void paintVerdict(const QRectF& room) const {
        const Type type{TextSize::body, colors_.ink};
        const auto item = frame_.line().position()->found();
        if (!reading_.syndrome || !item || !frame_.shows(Figure::Sentence)) {
            canvas_.paragraph(
                room,
                Text::tr(
                    "In a true word, each check has an even number of 1s. A wrong bit spoils just the checks that add up to its number."),
                {TextSize::summary, colors_.muted});
            return;
        }
        QStringList terms;
        for (const HammingCheck& check : reading_.checks)
            terms << QString::number(check.passes == false ? check.place : 0);
        std::vector<bool> mended = reading_.bits;
        if (*reading_.syndrome > 0)
            mended[*reading_.syndrome - 1].flip();
        const QRectF first(room.topLeft(), QSizeF(room.width(), room.height() / 2));
        canvas_.text(
            first,
            (*reading_.syndrome > 0 ? Text::tr("Failed checks: %1 = %2, so bit %2 is wrong")
                                    : Text::tr("Failed checks: %1 = %2, so no bit is wrong"))
                .arg(terms.join(QStringLiteral(" + ")), QString::number(*reading_.syndrome)),
            {TextSize::body, *reading_.syndrome > 0 ? colors_.red : colors_.blue, QFont::Bold},
            Qt::AlignHCenter);
        canvas_.text(first.translated(0, first.height()),
                     (*reading_.syndrome > 0 ? bitsAsText(reading_.bits) + " → " : QString()) +
                         Text::tr("%1 is the codeword of %2")
                             .arg(bitsAsText(mended), secretText(*frame_.scene, *item)),
                     type, Qt::AlignHCenter);
    }

    const Canvas& canvas_;
    const Colors& colors_;
    double em_;
    const Frame& frame_;
    HammingReading reading_;
    int length_;
};

class ChecksPanel : public Panel {
public:
    ChecksPanel(Classroom& room, const Look& look) : Panel(checksPanel().id, room, look) {
        setObjectName("checks");
    }

private:
    bool hasCode() const { return checksPanel().isOffered(*frame().scene); }

    void refresh() override {
        const QString heard =
            hasCode() ? bitsAsText(hammingReading(*frame().line().position()).bits) : QString();
        setHeading(Text::tr("Hamming's checks"),
                   heard.isEmpty() ? QString() : Text::tr("heard: %1").arg(heard));
    }

    void paintBody(const Canvas& canvas, const QRectF& body) override {
        if (hasCode())
            ChecksPainter(canvas, frame()).paint(body);
        else
            canvas.paragraph(body, Text::tr("The checks appear here when Hamming's strategy asks."),
                             {TextSize::body, canvas.colors.muted});
    }
};

} // namespace

const OwnPanel& checksPanel() {
    static const OwnPanel panel{.id = {"checks"},
                                .button = QT_TRANSLATE_NOOP("Phrase", "Checks"),
                                .make = [](Classroom& room, const Look& look) -> Panel* {
                                    return new ChecksPanel(room, look);
                                },
                                .isOffered =
                                    [](const Scene& scene) {
                                        return playsHamming(scene.play.strategy) &&
                                               scene.play.setup.range.size() > 1;
                                    },
                                .stacks = true};
    return panel;
}

} // namespace guesswork
