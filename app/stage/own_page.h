#pragma once

#include "panels/panel.h"

#include <map>

namespace guesswork {

class Bar;
class PanelGrid;

/// The page of a scene's attachment. The widgets that it makes belong to whoever asks for them.
class OwnPage {
public:
    virtual ~OwnPage() = default;

    /// Where its panels stand in the grid, which is their parent.
    virtual std::map<Panel*, QRect> places(PanelGrid& grid) = 0;
    /// It stands beside the buttons of the other pages, and shows and hides itself.
    virtual QWidget* makeButton() = 0;
    /// Takes the place of the game's setup.
    virtual Bar* makeSetupBar() = 0;
    /// Takes the place of the game's sentence and timeline.
    virtual Bar* makeTransportBar() = 0;
    /// Has the grid arranged again whenever more than the scene has changed.
    virtual void connectTo(PanelGrid& grid) = 0;
};

} // namespace guesswork
