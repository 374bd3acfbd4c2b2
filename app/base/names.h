#pragma once

#include "guesswork/setup.h"
#include "guesswork/simulation.h"

#include <QStringList>

#include <array>
#include <optional>

// The untranslated words that the command line and lesson files share. They are promised for good.
namespace guesswork {

template <class Enum>
struct Named {
    Enum value;
    const char* name;
};

template <class Enum, std::size_t size>
using Names = std::array<Named<Enum>, size>;

inline constexpr Names<OddsKind, 5> oddsNames{{{OddsKind::Even, "uniform"},
                                               {OddsKind::Normal, "normal"},
                                               {OddsKind::Geometric, "geometric"},
                                               {OddsKind::Zipf, "zipf"},
                                               {OddsKind::Weights, "weights"}}};
inline constexpr Names<SecretOrder, 2> secretOrderNames{
    {{SecretOrder::Random, "random"}, {SecretOrder::Each, "each"}}};

template <class Enum, std::size_t size>
QString nameOf(const Names<Enum, size>& names, Enum value) {
    for (const auto& named : names) {
        if (named.value == value)
            return QLatin1String(named.name);
    }
    return {};
}

/// In any letter case.
template <class Enum, std::size_t size>
std::optional<Enum> valueNamed(const Names<Enum, size>& names, const QString& name) {
    for (const auto& named : names) {
        if (name.compare(QLatin1String(named.name), Qt::CaseInsensitive) == 0)
            return named.value;
    }
    return {};
}

template <class Enum, std::size_t size>
QStringList allNames(const Names<Enum, size>& names) {
    QStringList list;
    for (const auto& named : names)
        list << QLatin1String(named.name);
    return list;
}

} // namespace guesswork
