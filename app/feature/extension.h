#pragma once

#include "feature/exporter.h"
#include "feature/settings.h"
#include "stage/window_content.h"

class QMenu;

namespace guesswork {

/// The window's menus that features add to.
enum class Menu { Lessons, Marking, Export, MoreExports };

/// What a feature adds to one window. Each is asked in the order of the list of features.
class Extension : public QObject {
    Q_OBJECT

public:
    /// Adds its bars, page and keys. A change of language calls it again, with new content.
    virtual void build(WindowContent& /*content*/) {}
    virtual void fillMenu(Menu /*which*/, QMenu& /*menu*/) {}
    /// Puts its own widgets along the edges of `room`, and returns what is left for the content.
    /// It is asked again after each changed().
    virtual QRect place(const QRect& room, bool /*presenting*/) { return room; }
    /// The window is on show. `file` is the one that it was started with, if any.
    virtual void start(const QString& /*file*/) {}
    /// Whether it has taken the dropped files. The last feature is asked first.
    virtual bool takeDrop(const QStringList& /*paths*/) { return false; }
    /// The endings, such as ".csv", of the files that Open hands to it.
    virtual QStringList endings() const { return {}; }
    virtual void takeFile(const NamedBytes& /*file*/) {}
    /// Whether it has taken the clicker's key for going on, or else back.
    virtual bool takeClick(bool /*forward*/) { return false; }

    /// The name of what it has open, for the window's title.
    virtual QString title() const { return {}; }
    /// The scenes on show are its own, so the window's settings do not change them.
    virtual bool ownsScene() const { return false; }
    virtual bool hasUnsavedWork() const { return false; }
    /// Runs `then` at once if all is saved, else after the user has saved or discarded.
    virtual void whenSafe(const std::function<void()>& then) { then(); }
    virtual bool isBusy() const { return false; }

signals:
    /// Its title, its hold on the scene or its unsaved work has changed.
    void changed();
};

/// What a window gives its extensions. It outlives them.
struct Host {
    QWidget& window;
    Classroom& room;
    const Look& look;
    const Language& language;
    Settings& settings;
    Exporter& exporter;
    AttachmentReader readAttachment;
    /// Takes one of Language::codes(). The user's own setting stays as it is.
    std::function<void(const QString&)> useLanguage;
    std::vector<std::unique_ptr<Extension>> extensions = {};

    /// Asks for a file with this ending, or with one of an extension's. `use` gets what none takes.
    void askToOpen(const QString& ending, std::function<void(const NamedBytes&)> use) const;

    /// The extension of a feature that stands earlier in the list.
    template <class Kind>
    Kind& find() const {
        for (const auto& extension : extensions)
            if (auto* found = dynamic_cast<Kind*>(extension.get()))
                return *found;
        throw std::logic_error("a feature needs another that is not listed before it");
    }
};

/// For Feature::join.
template <class Kind>
std::unique_ptr<Extension> makeExtension(Host& host) {
    return std::make_unique<Kind>(host);
}

} // namespace guesswork
