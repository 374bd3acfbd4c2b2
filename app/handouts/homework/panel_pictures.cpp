#include "handouts/homework/panel_pictures.h"

#include "base/format.h"
#include "base/names.h"
#include "game/scores.h"

#include <QJsonObject>

#include <algorithm>

namespace guesswork {
namespace {

constexpr int phoneEm = 14;

QSize phoneSize(PanelId id, const Scene& scene) {
    const bool isCode = scene.view.page == Page::Attachment || !scene.view.ruleLanguage.empty();
    QSizeF ems(26, 27);
    if (id == PanelId::Rule)
        ems = isCode ? QSizeF(34, 30) : QSizeF(30, 16);
    else if (id == PanelId::Board && scene.view.page != Page::Play)
        ems.setHeight(18);
    else if (id == PanelId::Board)
        ems.setHeight(scene.play.game->board.isTall(scene.play.setup) ? 28 : 21);
    else if (id == PanelId::Entropy || id == PanelId::Histogram || id == PanelId::Growth)
        ems.setHeight(23);
    for (const OwnPanel& panel : scene.play.game->panels)
        if (panel.id == id && panel.stacks)
            ems.setHeight(36);
    return (ems * phoneEm).toSize();
}

/// What a picture shows that its heading does not say, and that a question may need.
QStringList contentsOf(const Panel& panel, const Still& still) {
    const Frame& frame = still.frame();
    const Scene& scene = *frame.scene;
    QStringList parts;
    if (frame.showsAttachment()) {
        parts << still.ownPage().contentsOf(panel);
    } else if (frame.lines && frame.comparing()) {
        if (panel.id() == PanelId::Growth)
            for (std::size_t rival = 0; rival < scene.play.rivals.size(); ++rival)
                parts << rivalTitle(scene, rival, frame.engine->contenders[rival].info->name);
    } else if (frame.lines && panel.id() == PanelId::Board) {
        for (const Turn turn : frame.line().answeredTurns())
            parts << QStringLiteral("%1: %2 → %3")
                         .arg(QString::number(parts.size() + 1), guessLabel(scene, turn.guess),
                              answerText(scene, turn.answer));
    }
    return parts;
}

QJsonObject panelJson(const Still& still, Panel& panel, const QRect& part, PictureAlbum& album,
                      const QString& language) {
    const Drawing whole = still.drawingOf(&panel);
    const Drawing drawing = [&](QPainter& painter) {
        painter.translate(-part.topLeft());
        whole(painter);
    };
    QStringList spoken{panel.title(), panel.summary(), panel.accessibleDescription(),
                       listText(contentsOf(panel, still))};
    spoken.removeAll(QString());
    spoken.removeDuplicates();
    return {{"picture", qint64{album.add(svgOf(part.size(), drawing, language))}},
            {"isBoard", panel.id() == PanelId::Board},
            {"title", panel.title()},
            {"summary", panel.summary()},
            {"spoken", spoken.join(QStringLiteral(" · "))},
            {"size", QJsonArray{part.width(), part.height()}}};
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
        constexpr int rim = phoneEm / 4;
        QRect part = panel->rect().adjusted(rim, 0, -rim, -rim);
        part.setTop(qRound(panel->body().top()) - rim);
        QJsonObject json = panelJson(still, *panel, part, album, language);
        // A narrow chart has only letters for its lines, and a row of questions only its last few.
        if (!still.frame().showsAttachment() &&
            (still.frame().comparing() || still.frame().ui().board.dropsTurns()))
            json["legend"] = QJsonArray::fromStringList(contentsOf(*panel, still));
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
