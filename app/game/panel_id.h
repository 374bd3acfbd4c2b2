#pragma once

#include <compare>
#include <string_view>

#include <QString>

namespace guesswork {

/// A panel, by its name in lesson files and settings. Games add their own to these.
struct PanelId {
    std::string_view name;
    auto operator<=>(const PanelId&) const = default;

    static const PanelId Board, Tree, Entropy, Histogram, Rule, Review, Growth;
};
inline constexpr PanelId PanelId::Board{"board"}, PanelId::Tree{"tree"},
    PanelId::Entropy{"entropy"}, PanelId::Histogram{"histogram"}, PanelId::Rule{"rule"},
    PanelId::Review{"review"}, PanelId::Growth{"growth"};

inline QString nameOf(PanelId panel) {
    return QString::fromUtf8(panel.name);
}

} // namespace guesswork
