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

QSize phoneSize(PanelId id, const Scene& scene) {
    QSizeF ems(26, 27);
    // A page scrolls, so a long game keeps all of its rows.
    const auto turns = static_cast<double>(std::min<Count>(scene.view.beat / 2, 40));
    if (id == PanelId::Board && scene.view.page != Page::Play)
        ems.setHeight(18);
    else if (id == PanelId::Board)
        ems.setHeight(std::max(scene.play.game->board.isTall(scene.play.setup) ? 28.0 : 22.0,
                               14 + 2 * turns));
    else if (id == PanelId::Entropy || id == PanelId::Histogram || id == PanelId::Growth)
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

/// Without the room that a panel keeps free below for turns to come.
QRect drawnPartOf(const Still& still, Panel& panel, QRect part) {
    const QImage image = imageOf(part.size(), 1, drawingOfPart(still, panel, part));
    const QRgb blank = still.look().colors().card.rgb();
    const auto isBlank = [&](int row) {
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constScanLine(row));
        return std::count(pixels, pixels + image.width(), blank) == image.width();
    };
    int rows = image.height();
    while (rows > 0 && isBlank(rows - 1))
        --rows;
    part.setHeight(std::min(part.height(), rows + phoneEm * 2 / 3));
    return part;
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

QJsonArray phonePanels(const Still& still, PictureAlbum& album, const QString& language) {
    std::vector<Panel*> shown = still.panels();
    // A program's list and its code are read together.
    if (still.frame().showsAttachment())
        std::stable_partition(shown.begin(), shown.end(), [](const Panel* panel) {
            return panel->id() == PanelId::Board || panel->id() == PanelId::Rule;
        });
    QJsonArray panels;
    for (Panel* panel : shown) {
        if (const auto* code = dynamic_cast<const Listing*>(panel)) {
            panels << listingJson(*panel, *code);
            continue;
        }
        constexpr int rim = phoneEm / 4;
        QRect part = panel->rect().adjusted(rim, 0, -rim, -rim);
        part.setTop(qRound(panel->body().top()) - rim);
        if (panel->id() == PanelId::Board && !still.frame().comparing())
            part = drawnPartOf(still, *panel, part);
        QJsonObject json = panelJson(still, *panel, part, album, language);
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
