#pragma once

#include "game/exercise.h"

#include <QCoreApplication>

namespace guesswork {

/// Higher or lower on paper.
class NumberExercise : public Exercise {
    Q_DECLARE_TR_FUNCTIONS(Exercise)

public:
    QString rules(const Scene& scene) const override;
    std::vector<Method> methods(const Setup& setup) const override;
    QList<QStringList> givens(const Scene& scene) const override;
    void listWeights(Setup& setup) const override;
    void vary(Scene& scene, Random& random) const override;
    PaperTurn headings(const Scene& scene) const override;
    QString treeRules(const Scene& scene) const override;

protected:
    virtual QString scoreRule() const;

private:
    static QString bestRoot();
    static void addWeighing(std::vector<Method>& methods, const Setup& setup);
};

} // namespace guesswork
