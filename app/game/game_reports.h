#pragma once

#include "game/scene.h"

#include <QJsonValue>

namespace guesswork {

class OrderedJson;
struct Record;

/// A figure of a report, under its key in JSON and its title in text.
struct Fact {
    const char* key;
    QJsonValue json;
    QString title = {}; ///< empty for one that only JSON has
    QString text = {};
};

/// A column of the table of a race's repeated games.
struct RaceColumn {
    QString head;
    double width;      ///< beside the others'
    QStringList cells; ///< by rival; a dash stands for one that is empty or missing
};

/// What a game adds to the reports on one game, on its analysis and on repeated games.
class GameReports {
public:
    /// One game that was played, with its secret if that is known.
    struct OneGame {
        const Scene& scene;
        const Game& game;
        const Record& record;
        std::optional<Value> secret;
    };

    virtual ~GameReports() = default;

    /// For a turn that promised this information and led to this position; always the same ones.
    virtual std::vector<Fact> stepFacts(const Position& /*after*/, double /*information*/) const {
        return {};
    }
    virtual void addKeys(OrderedJson& /*json*/, const OneGame& /*played*/) const {}
    /// The lines under the turns. By default they name the secret.
    virtual QStringList closingLines(const OneGame& played) const;

    /// Stands for a worst score that the analysis leaves empty.
    virtual QString noWorstText(const Setup& setup) const;

    /// For one strategy's repeated games; always the same ones.
    virtual std::vector<Fact> tallyFacts(const Tally& /*tally*/) const { return {}; }
    /// What the game promises of repeated games whose secrets follow the odds.
    virtual QString promise(const Setup& /*setup*/) const { return {}; }
    /// Over one strategy's histogram, in place of the exact figures. There may be no tally yet.
    virtual QString tallyLine(const Scene& /*scene*/, const Results& /*results*/) const {
        return {};
    }
    /// The same in the table of a race.
    virtual std::vector<RaceColumn> raceColumns(const Scene& /*scene*/,
                                                const Results& /*results*/) const {
        return {};
    }
};

} // namespace guesswork
