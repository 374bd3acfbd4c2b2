#include "programs/hand_ins/hand_ins.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "programs/hand_ins/file_kinds.h"
#include "programs/hand_ins/owners.h"
#include "programs/hand_ins/source_text.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace guesswork {
namespace {

/// A path that stays inside a folder on every system, and that no compiler takes for an option.
QString harmlessPath(QString path) {
    static const QRegularExpression harmful(R"([\\:*?"<>|\x00-\x1f]|(?<![^/])[-@.]|[. ](?![^/]))");
    // An archive may hold longer names than a disk can.
    static const QRegularExpression excess(R"([^/](?=[^/]{80}))");
    return path.remove(excess).replace(harmful, "_");
}

/// Empty for a file that is no program.
std::optional<Program> programOf(const OwnedFile& owned, bool takesAnyFile, Languages languages) {
    const FileTree& file = *owned.file;
    const FileKind kind = kindOfFile(file.name);
    if (!file.bytes)
        return {};
    if (kind == FileKind::OnlineText) {
        const QString text = textOfOnlinePage(QString::fromUtf8(*file.bytes));
        const QString suffix = suffixOfCode(text);
        if (suffix.isEmpty())
            return {};
        return Program{file.fullName, text.toUtf8(), "onlinetext." + suffix};
    }
    if (kind != FileKind::Program &&
        !(languages == Languages::Any && (kind == FileKind::OtherLanguage || takesAnyFile)))
        return {};
    static const QRegularExpression lineEnd("\r\n?");
    return Program{file.fullName, sourceText(*file.bytes).replace(lineEnd, "\n").toUtf8(),
                   harmlessPath(withoutTextSuffix(owned.path))};
}

/// Python decodes a module as its comment says, so a program that is now UTF-8 must say so too.
NamedBytes asOwnFile(const Program& program) {
    static const QRegularExpression declaration(
        R"(\A(?:.*\n)?[ \t\f]*#.*?coding[:=][ \t]*\K[-\w.]+)");
    return {program.path, QString::fromUtf8(program.bytes).replace(declaration, "utf-8").toUtf8()};
}

/// An archive may hold both "a" and "a/b", which a disk cannot.
void dropFilesNamedAsFolders(std::vector<NamedBytes>& files) {
    QSet<QString> folders;
    for (const NamedBytes& file : files) {
        for (QString path = file.name; path.contains(u'/');)
            folders << (path = path.section(u'/', 0, -2));
    }
    std::erase_if(files, [&](const NamedBytes& file) { return folders.contains(file.name); });
}

/// Blackboard's receipt starts with "Name: Anna Lee (alee)".
QString nameInReceipt(const FileTree& file, const QString& user) {
    const QRegularExpression line(R"(\A\S+[:：] *(.+) \()" + QRegularExpression::escape(user) +
                                  R"(\))");
    return file.bytes && file.name.endsWith(u".txt")
               ? line.match(sourceText(*file.bytes)).captured(1)
               : QString();
}

void addOwner(HandIns& handIns, const Owner& owner, const QStringList& paths, Languages languages) {
    Student student{.name = owner.uniqueName, .givenNames = {owner.name, owner.id}};
    const auto ownFiles = std::make_shared<std::vector<NamedBytes>>();
    for (const OwnedFile& owned : owner.files) {
        const FileTree& file = *owned.file;
        student.files << file.fullName;
        if (auto program = programOf(owned, paths.contains(file.fullName), languages)) {
            ownFiles->push_back(asOwnFile(*program));
            program->ownFiles = ownFiles;
            student.programs.push_back(handIns.programs.size());
            handIns.programs.push_back(std::move(*program));
            continue;
        }
        if (file.bytes)
            ownFiles->push_back({harmlessPath(owned.path), *file.bytes});
        student.givenNames << nameInReceipt(file, owner.id);
        handIns.skipped.push_back(
            {file.fullName, file.fault.value_or(kindOfFile(file.name) == FileKind::OtherLanguage
                                                    ? SkipReason::OtherLanguage
                                                    : SkipReason::NotAProgram)});
    }
    dropFilesNamedAsFolders(*ownFiles);
    student.givenNames.removeAll(QString());
    student.givenNames.removeDuplicates();
    if (owner.name.isEmpty() && student.programs.empty())
        return;
    if (owner.name.isEmpty())
        student.name = student.files.front();
    handIns.students.push_back(std::move(student));
}

/// Gives namesakes their longer names, and numbers those that still agree.
void tellApart(std::vector<Owner>& owners) {
    QHash<QString, int> uses;
    for (const Owner& owner : owners)
        ++uses[owner.name];
    QHash<QString, int> given;
    for (Owner& owner : owners) {
        const QString name = uses[owner.name] > 1 ? owner.uniqueName : owner.name;
        const int place = ++given[name];
        owner.uniqueName =
            place > 1 && !name.isEmpty() ? name + QStringLiteral(" (%1)").arg(place) : name;
    }
}

} // namespace

QString skipText(SkipReason reason) {
    switch (reason) {
    case SkipReason::NotAProgram:
        return Text::tr("It is not a program.");
    case SkipReason::OtherLanguage:
        return Text::tr("Its language needs a command that runs it.");
    case SkipReason::Helper:
        return Text::tr("It only serves another of the student’s files.");
    case SkipReason::Link:
        return Text::tr("It is a link to another file.");
    case SkipReason::TooLarge:
        return Text::tr("It is too large.");
    case SkipReason::TooDeep:
        return Text::tr("It lies inside too many archives or folders.");
    case SkipReason::Damaged:
        return Text::tr("It cannot be opened: it is damaged or locked.");
    case SkipReason::OutsideItsFolder:
        break;
    }
    return Text::tr("Its name leads out of its archive.");
}

bool holdsPrograms(const QString& path) {
    return QFileInfo(path).isDir() || kindOfFile(path) != FileKind::Other;
}

HandIns readHandIns(const QStringList& paths, Languages languages, const Task& task) {
    QStringList different = paths;
    different.removeDuplicates();
    const std::vector<FileTree> trees = readFileTrees(different, task);
    std::vector<Owner> owners = findOwners(trees);
    tellApart(owners);
    HandIns handIns;
    for (const Owner& owner : owners) {
        task.check();
        addOwner(handIns, owner, different, languages);
        if (std::ssize(handIns.programs) > mostPrograms)
            refuseCall(Text::tr("There are more than %1 programs. Choose a smaller folder.")
                           .arg(countText(mostPrograms)));
    }
    const auto isOfPlatform = [](const Owner& owner) { return !owner.id.isEmpty(); };
    if (handIns.programs.empty() && std::ranges::any_of(trees, &FileTree::holdsFiles) &&
        std::ranges::none_of(owners, isOfPlatform))
        refuseData(
            Text::tr(
                "“%1” holds no programs. Choose the folder or the zip archive that the class handed in.")
                .arg(QDir::toNativeSeparators(paths.front())));
    std::ranges::stable_sort(handIns.students, [](const Student& one, const Student& other) {
        return one.name.compare(other.name, Qt::CaseInsensitive) < 0;
    });
    return handIns;
}

} // namespace guesswork
