#pragma once

#include "panels/panel.h"

namespace guesswork {

class Field;

inline constexpr PanelId playedPanel{"played"};

/// Makes the scene show the review of a typed game: its words, with their colours unless the last
/// is the secret. Returns what else had to change, if anything. Throws Failure.
QString reviewTypedGame(Scene& scene, const QString& text);

/// Takes a game that a student has played elsewhere.
class PlayedPanel : public Panel {
    Q_OBJECT

public:
    PlayedPanel(Classroom& room, const Look& look);

protected:
    void refresh() override;
    void paintBody(const Canvas& canvas, const QRectF& body) override;

private:
    Field* field_;
};

} // namespace guesswork
