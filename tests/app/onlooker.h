#pragma once

#include "window_driver.h"

#include "stage/timeline.h"
#include "stage/transport_bar.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace guesswork {

/// What the class gets to see and hear of a scene on a projector, but for its note.
class Onlooker {
public:
    Onlooker(const Scene& scene, const Language& language)
        : studio_(scene, {Theme::Light, Look::emFor(size), false, language.code()}, size) {
        studio_.screen.setPresenting(true);
        settle();
    }

    const Frame& frame() const { return studio_.room.store.frame(); }
    Store& store() { return studio_.room.store; }
    void edit(const SceneEdit& change) {
        store().edit(change);
        settle();
    }

    std::vector<Panel*> panels() const { return studio_.screen.grid().panelsOnShow(); }
    /// In the order of the alphabet.
    QStringList panelNames() const {
        QStringList names;
        for (const Panel* panel : panels())
            names << QString::fromUtf8(panel->id().name);
        names.sort();
        return names;
    }
    QString sentence() const { return visible<QWidget>("sentence").accessibleName(); }
    const Timeline& timeline() const { return visible<Timeline>("timeline"); }

    /// Each text that a panel draws or tells a screen reader, and the sentence.
    QStringList texts() {
        QStringList all{sentence()};
        for (Panel* panel : panels())
            all << textsOf(*panel);
        all.removeAll(QString());
        return all;
    }
    QStringList textsOf(Panel& panel) {
        QStringList all{panel.accessibleName(), panel.accessibleDescription()};
        QXmlStreamReader svg(svgOf(panel.size(), studio_.screen.drawingOf(&panel), "en"));
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                all << svg.readElementText(QXmlStreamReader::IncludeChildElements);
        for (const QWidget* child : panel.findChildren<QWidget*>())
            if (child->isVisible())
                all << child->accessibleDescription() << child->toolTip();
        return all;
    }
    /// Those that match, joined; empty if there is none.
    QString find(const QString& pattern) {
        return texts().filter(QRegularExpression(pattern)).join(" | ");
    }

    /// How many guesses the tree shows that have not been made, and that are not the only one left.
    Count guessesAhead() const {
        if (!panelNames().contains("tree") || frame().showsAttachment())
            return 0;
        return std::ranges::count_if(frame().tree->nodes, [&](const TreeNode& node) {
            const bool made = node.role == TreeNode::Role::Taken ||
                              (node.role == TreeNode::Role::Now && frame().line().openGuess());
            return node.kind == TreeNode::Kind::Guess && !made && node.count != 1;
        });
    }

private:
    static constexpr QSize size{1280, 720};

    void settle() {
        for (int pass = 0; pass < 2; ++pass)
            waitUntil([this] { return studio_.isSettled(); });
    }
    template <class Widget>
    const Widget& visible(const char* name) const {
        for (const Widget* widget : studio_.screen.findChildren<Widget*>(name))
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error(std::string("not on show: ") + name);
    }

    Studio studio_;
};

} // namespace guesswork
