#include "handouts/homework/panel_pictures.h"

#include "base/format.h"
#include "base/names.h"
#include "game/scores.h"
#include "panels/listing.h"

#include <QJsonObject>

#include <algorithm>

namespace guesswork {
namespace {

constexpr int phoneEm = 14;

bool isChart(PanelId id) {
    return id == PanelId::Entropy || id == PanelId::Histogram || id == PanelId::Growth;
}

double phoneBoardHeight(const Scene& scene) {
    if (scene.view.page != Page::Play)
        return 18;
    // A page scrolls, so a long game keeps all of its rows.
    const Board& board = scene.play.game->board;
    const Count rows = board.dropsTurns() ? 0 : std::min<Count>(scene.view.beat / 2, 40);
    return std::max(board.isTall(scene.play.setup) ? 28.0 : 22.0,
                    12 + 2.4 * static_cast<double>(rows));
}

QSize phoneSize(PanelId id, const Scene& scene) {
    QSizeF ems(26, 27);
    if (id == PanelId::Board)
        ems.setHeight(phoneBoardHeight(scene));
    else if (id == PanelId::Tree && scene.view.page == Page::Attachment)
        ems.setHeight(32); // there may be two
    else if (id == PanelId::Histogram && scene.view.page == Page::Compare)
        ems.setHeight(23 + 2 * static_cast<double>(scene.play.rivals.size()));
    else if (isChart(id))
        ems.setHeight(23);
    for (const OwnPanel& panel : scene.play.game->panels)
        if (panel.id == id && panel.stacks)
            ems.setHeight(36);
    return (ems * phoneEm).toSize();
}

/// What a picture shows that its heading does not say, and that a question may need.
QStringList contentsOf(const Panel& panel, const Frame& frame) {
    const Scene& scene = *frame.scene;
    QStringList parts;
    if (const auto* code = dynamic_cast<const Listing*>(&panel)) {
        for (const Listing::CodeLine& line : code->listing())
            parts << line.text.trimmed();
    } else if (frame.lines && frame.comparing()) {
        if (panel.id() == PanelId::Growth)
            for (std::size_t rival = 0; rival < scene.play.rivals.size(); ++rival)
                parts << rivalTitle(scene, rival, frame.engine->contenders[rival].info->name);
    } else if (frame.lines && panel.id() == PanelId::Board && !frame.showsAttachment()) {
        for (const Turn turn : frame.line().answeredTurns())
            parts << QStringLiteral("%1: %2 → %3")
                         .arg(QString::number(parts.size() + 1), guessLabel(scene, turn.guess),
                              answerText(scene, turn.answer));
    }
    return parts;
}

QJsonObject headingJson(const Panel& panel) {
    return {{"name", nameOf(panel.id())}, {"title", panel.title()}, {"summary", panel.summary()}};
}

QJsonObject listingJson(const Panel& panel, const Listing& code) {
    QJsonArray lines;
    for (const Listing::CodeLine& line : code.listing())
        lines << QJsonArray{line.text, line.lit, line.number, line.values};
    QJsonObject json = headingJson(panel);
    json["code"] = lines;
    return json;
}

Drawing drawingOfPart(const Still& still, Panel& panel, const QRect& part) {
    return [whole = still.drawingOf(&panel), part](QPainter& painter) {
        painter.translate(-part.topLeft());
        whole(painter);
    };
}

/// The rows that a panel keeps free for turns to come: at its foot, or above the axis or the few
/// words that stand there. Empty if they are too few to leave out.
QJsonArray spareRowsOf(const QImage& picture, QRgb blank) {
    constexpr int edge = phoneEm / 2; // the card's corners reach this far
    constexpr int thick = 4;          // more than the rule of an empty row
    const int height = picture.height() - edge;
    const auto hasInk = [&](int row) {
        if (row < 0 || row >= height)
            return false;
        const auto* pixels = reinterpret_cast<const QRgb*>(picture.constScanLine(row));
        return std::any_of(pixels + edge, pixels + picture.width() - edge,
                           [blank](QRgb pixel) { return pixel != blank; });
    };
    int end = height;
    for (int row = height - 1; row >= 0 && end > height - 9 * phoneEm; --row) {
        if (!hasInk(row) || !hasInk(row - thick))
            continue;
        if (end - row > 3 * phoneEm)
            return {row + edge, end == height ? end : end - edge};
        end = row - thick;
    }
    return {};
}

QJsonObject panelJson(const Still& still, Panel& panel, const QRect& part, PictureAlbum& album,
                      const QString& language) {
    QStringList spoken{panel.title(), panel.summary(), panel.accessibleDescription(),
                       listText(contentsOf(panel, still.frame()))};
    spoken.removeAll(QString());
    spoken.removeDuplicates();
    QJsonObject json = headingJson(panel);
    json["picture"] =
        qint64{album.add(svgOf(part.size(), drawingOfPart(still, panel, part), language))};
    json["spoken"] = spoken.join(QStringLiteral(" · "));
    json["size"] = QJsonArray{part.width(), part.height()};
    return json;
}

} // namespace

StillLayout phoneLayout(Theme theme) {
    return {.em = phoneEm, .theme = theme, .panelSize = phoneSize};
}

QJsonArray phonePanels(const Still& still, const Played& played, PictureAlbum& album,
                       const QString& language) {
    std::vector<Panel*> shown = still.panels();
    if (still.frame().showsAttachment()) {
        // A program's list and its code are read together.
        std::stable_partition(shown.begin(), shown.end(), [](const Panel* panel) {
            return panel->id() == PanelId::Board || panel->id() == PanelId::Rule;
        });
    } else if (played.games == 0) {
        // An empty chart would only push the question off the screen.
        std::erase_if(shown, [](const Panel* panel) { return panel->id() == PanelId::Histogram; });
    }
    QJsonArray panels;
    for (Panel* panel : shown) {
        if (const auto* code = dynamic_cast<const Listing*>(panel)) {
            panels << listingJson(*panel, *code);
            continue;
        }
        constexpr int rim = phoneEm / 4;
        QRect part = panel->rect().adjusted(rim, 0, -rim, -rim);
        part.setTop(qRound(panel->body().top()) - rim);
        QJsonObject json = panelJson(still, *panel, part, album, language);
        // In a chart, and on a board with no row for each turn, heights have a meaning.
        if (!isChart(panel->id()) &&
            !(panel->id() == PanelId::Board && still.frame().ui().board.dropsTurns()))
            json["spare"] = spareRowsOf(imageOf(part.size(), 1, drawingOfPart(still, *panel, part)),
                                        still.look().colors().card.rgb());
        // A narrow chart has only letters for its lines, and a row of questions only its last few.
        if (!still.frame().showsAttachment() &&
            (still.frame().comparing() || still.frame().ui().board.dropsTurns()))
            json["legend"] = QJsonArray::fromStringList(contentsOf(*panel, still.frame()));
        panels << json;
    }
    return panels;
}

StillLayout desktopLayout(Theme theme) {
    return {.size = {960, 580}, .em = 15, .theme = theme};
}

QJsonArray desktopPanels(const Still& still, PictureAlbum& album, const QString& language) {
    const std::vector<Panel*> shown = still.panels();
    QRectF all;
    for (const Panel* panel : shown)
        all |= panel->geometry();
    QJsonArray panels;
    for (Panel* panel : shown) {
        QJsonObject json = panelJson(still, *panel, panel->rect(), album, language);
        json["place"] =
            QJsonArray{(panel->x() - all.x()) / all.width(), (panel->y() - all.y()) / all.height(),
                       panel->width() / all.width(), panel->height() / all.height()};
        panels << json;
    }
    return panels;
}

} // namespace guesswork
