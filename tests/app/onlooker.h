#pragma once

#include "window_driver.h"

#include "model/work_out.h"
#include "stage/still.h"
#include "stage/timeline.h"
#include "stage/transport_bar.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace guesswork {

/// What the class gets to see and hear of a scene on a projector, but for its note.
class Onlooker {
public:
    Onlooker(const Scene& scene, const Language& language)
        : still_({.parts = StillLayout::Parts::Presentation, .isForHandout = false}, language,
                 work_) {
        show(scene);
    }

    const Frame& frame() const { return still_.frame(); }
    void edit(const SceneEdit& change) {
        Scene scene = *whole_.scene;
        change(scene);
        show(scene);
    }

    std::vector<Panel*> panels() const { return still_.panels(); }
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
        QXmlStreamReader svg(svgOf(panel.size(), still_.drawingOf(&panel), "en"));
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                all << svg.readElementText(QXmlStreamReader::IncludeChildElements);
        for (const QWidget* child : panel.findChildren<QWidget*>())
            if (child->isVisibleTo(&panel))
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
    void show(const Scene& scene) {
        whole_ = workOut(scene, whole_, {});
        still_.show(whole_, {}, [] {});
        work_.runAll({});
    }
    template <class Widget>
    const Widget& visible(const char* name) const {
        for (const Widget* widget : still_.content()->findChildren<Widget*>(name))
            if (widget->isVisibleTo(still_.content()))
                return *widget;
        throw std::runtime_error(std::string("not on show: ") + name);
    }

    WorkQueue work_;
    Still still_;
    Frame whole_; ///< with all that the class may not see
};

} // namespace guesswork
