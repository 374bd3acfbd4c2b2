#pragma once

#include "game/scene.h"

#include <QJsonValue>

#include <variant>

namespace guesswork {

class JsonField;

/// One setting of a game: a flag, a key of the lesson file and perhaps a control of the setup bar.
struct GameOption {
    enum class Scope {
        Heading, ///< it tells games apart, so each report names it
        Setup,
        Play, ///< it bears on a single game only
    };
    struct NumberMenu {
        Phrase caption;
        Range numbers;
        int Setup::*field;
        /// For a menu that the game's variants call by different names.
        Phrase (*captionFor)(const Setup&) = nullptr;
    };
    /// Both ends of the range, which are read together.
    struct RangeFields {};
    /// A line of text, which read() takes.
    struct TextField {
        Phrase caption;
        QString (*text)(const Scene&);   ///< null where the setting has no bearing
        std::optional<Phrase> example{}; ///< shown while a long field is empty
    };
    /// A list that is too long for a line. read() takes its lines, with tabs between their cells,
    /// or the name of a built-in one. On the command line it is a file.
    struct ListField {
        struct BuiltIn {
            const char* name;
            Phrase title;
        };
        Phrase caption;
        Phrase hint;
        std::vector<BuiltIn> builtIn;
        QString (*text)(const Scene&);
        /// Gives the name of the built-in one in use, or null. Without it the setup bar has no
        /// choice.
        QString (*chosen)(const Scene&) = nullptr;
    };

    std::string_view name;
    const char* valueName; ///< empty for a switch
    Phrase help;
    Scope scope;
    /// Each throws Failure.
    std::function<void(Scene&, const QString&)> read;
    std::function<void(Scene&, const JsonField&)> load;
    std::function<QJsonValue(const Scene&)> json;
    std::variant<std::monostate, NumberMenu, RangeFields, TextField, ListField> control;
    /// What to tell, if anything, once read() has taken this text otherwise than it stands.
    QString (*notice)(const Scene&, const QString&) = nullptr;
    /// Throws Error if its value does not suit the rest of a scene whose setup is valid.
    void (*check)(const Scene&) = nullptr;

    /// "lie_chance" for "lie-chance".
    QByteArray key() const { return QByteArray(name.data(), std::ssize(name)).replace('-', '_'); }
};

GameOption lowOption();
GameOption highOption();
GameOption menuOption(std::string_view name, Phrase help, GameOption::NumberMenu menu);
GameOption chanceOption(std::string_view name, Phrase help, double Setup::*field);
GameOption switchOption(std::string_view name, Phrase help, bool Setup::*field);

} // namespace guesswork
