#include "programs/languages/braces/building.h"

#include "base/format.h"
#include "base/text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace guesswork::braces {
namespace {

QStringList namesDefinedIn(const Outline& outline) {
    QStringList names = outline.classes;
    for (const Function& function : outline.functions) {
        if (outline.tokens.syntax() == Syntax::C && function.name != u"main")
            names << function.name;
    }
    return names;
}

QSet<QString> wordsIn(const Tokens& tokens) {
    QSet<QString> words;
    for (const int at : tokens.whole().all())
        words << tokens[at].text;
    return words;
}

} // namespace

QString findTool(const QStringList& names, const QString& advice) {
    // A compiler's cache stands in for it on some systems, and could write nowhere.
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders.removeIf([](const QString& folder) { return folder.contains(u"ccache"); });
    for (const QString& name : names) {
        if (const QString path = QStandardPaths::findExecutable(name, folders); !path.isEmpty())
            return QFileInfo(path).canonicalFilePath();
    }
    throw ProgramFault{Finding::MissingTool, advice};
}

QStringList writeDriverSources(Sandbox& sandbox, const QString& language) {
    QStringList names;
    for (const QFileInfo& file : QDir(":/drivers/" + language).entryInfoList()) {
        names << buildFolder + file.fileName();
        sandbox.write(names.back(), readFile(file.filePath()));
    }
    return names;
}

ProgramFault faultOfTool(const QString& tool, const QString& printed) {
    return {Finding::MissingTool,
            Text::tr("“%1” does not work here (%2). Install a later version for the whole system.")
                .arg(QDir::toNativeSeparators(tool), excerpt(printed))};
}

ProgramFault faultOfBuild(const QString& printed, const QString& fileName) {
    static const QRegularExpression missing(
        R"(fatal error: '?([^\s:']+)(?:: No such file|' file not found)|error: package (?!java\.)(\S+\.\S+) does not exist)");
    static const QRegularExpression error(
        R"((?m)([^\s/\\:]+):(\d+):(?:\d+:)? (?:fatal )?error: (.*?)(?:\R.*\R.*\R +symbol: +(.*?))?\r?$|(undefined reference to .*))");
    if (const auto match = missing.match(printed); match.hasMatch())
        return {Finding::MissingModule, match.captured(match.lastCapturedIndex())};
    const auto match = error.match(printed);
    if (!match.hasMatch())
        return {Finding::Build, printed.trimmed().section(u'\n', 0, 0).left(200)};
    const QString said = match.captured(3) + match.captured(5) +
                         (match.capturedLength(4) > 0 ? ": " + match.captured(4) : QString());
    return {Finding::Build, said.left(200),
            match.captured(1) == fileName ? match.captured(2).toInt() : 0};
}

std::vector<NamedBytes> filesNeededBy(const Trial& trial, const Outline& program,
                                      const QStringList& suffixes) {
    if (!trial.program.ownFiles)
        return {};
    std::vector<std::pair<const NamedBytes*, Outline>> others;
    for (const NamedBytes& file : *trial.program.ownFiles) {
        if (file.name != trial.program.path &&
            suffixes.contains(QFileInfo(file.name).suffix(), Qt::CaseInsensitive))
            others.emplace_back(&file,
                                Outline(QString::fromUtf8(file.bytes), program.tokens.syntax()));
    }
    // Where a student handed in two versions, the one beside the program is meant.
    std::stable_partition(others.begin(), others.end(), [&](const auto& other) {
        return QFileInfo(other.first->name).path() == QFileInfo(trial.program.path).path();
    });
    QStringList defined = namesDefinedIn(program);
    QSet<QString> named = wordsIn(program.tokens);
    const auto isNeeded = [&](const auto& other) {
        return std::ranges::any_of(namesDefinedIn(other.second), [&](const QString& name) {
            return named.contains(name) && !defined.contains(name);
        });
    };
    std::vector<NamedBytes> needed;
    for (auto next = others.begin();
         (next = std::ranges::find_if(others, isNeeded)) != others.end();) {
        needed.push_back(*next->first);
        defined << namesDefinedIn(next->second);
        named += wordsIn(next->second.tokens);
    }
    return needed;
}

void CompiledDriver::install(Sandbox& sandbox, const QString& folder,
                             const std::function<void()>& compile) {
    const std::scoped_lock lock(mutex_);
    for (const NamedBytes& file : files_)
        sandbox.write(file.name, file.bytes);
    if (!files_.empty())
        return;
    compile();
    for (const QString& name : QDir(sandbox.path() + u'/' + folder).entryList(QDir::Files))
        files_.push_back({folder + u'/' + name, sandbox.read(folder + u'/' + name)});
}

} // namespace guesswork::braces
