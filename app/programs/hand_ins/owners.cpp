#include "programs/hand_ins/owners.h"

#include "programs/hand_ins/file_kinds.h"
#include "programs/hand_ins/helper_files.h"
#include "programs/hand_ins/platform_names.h"

#include <QFileInfo>

#include <algorithm>

namespace guesswork {
namespace {

using Entries = std::vector<const FileTree*>;

Entries entriesIn(const FileTree& folder) {
    Entries entries;
    for (const FileTree& child : folder.children)
        entries.push_back(&child);
    return entries;
}

std::vector<std::optional<PlatformName>> platformNamesOf(const Entries& entries) {
    QStringList names;
    for (const FileTree* entry : entries)
        names << entry->name;
    return readPlatformNames(names);
}

bool isPlatformDownload(const FileTree& folder) {
    return std::ranges::any_of(platformNamesOf(entriesIn(folder)),
                               [](const auto& name) { return name.has_value(); });
}

bool isProgramFile(const FileTree& file) {
    return file.bytes && kindOfFile(file.name) != FileKind::Other;
}

bool holdsProgram(const FileTree& folder) {
    return std::ranges::any_of(folder.children, [](const FileTree& child) {
        return isProgramFile(child) || holdsProgram(child);
    });
}

/// The programs in a folder that no other there uses, and its folders with programs.
std::ptrdiff_t separateWorksIn(const FileTree& folder) {
    return std::ranges::count_if(folder.children, [&](const FileTree& child) {
        const auto usesChild = [&](const FileTree& other) {
            return isProgramFile(other) && usesFile({other.name, *other.bytes}, child.name);
        };
        return holdsProgram(child) ||
               (isProgramFile(child) && std::ranges::none_of(folder.children, usesChild));
    });
}

/// Looks through the one folder that zipping a class's folder puts around its students.
const FileTree& classFolderOf(const FileTree& folder, bool inArchive = false) {
    inArchive = inArchive || kindOfFile(folder.name) == FileKind::Archive;
    if (folder.children.size() != 1 || isPlatformDownload(folder))
        return folder;
    const FileTree& inner = classFolderOf(folder.children.front(), inArchive);
    const bool isClass = isPlatformDownload(inner) ||
                         std::ranges::count_if(inner.children, holdsProgram) > 1 ||
                         (inArchive && separateWorksIn(inner) > 1);
    return isClass ? inner : folder;
}

void addFiles(Owner& owner, const FileTree& tree, const QString& path) {
    if (!tree.holdsFiles)
        owner.files.push_back({&tree, path.isEmpty() ? tree.name : path});
    for (const FileTree& child : tree.children)
        addFiles(owner, child, path.isEmpty() ? child.name : path + u'/' + child.name);
}

QString studentNameOf(const FileTree& entry) {
    const bool isFolder = entry.holdsFiles && kindOfFile(entry.name) != FileKind::Archive;
    return isFolder ? entry.name : QFileInfo(withoutTextSuffix(entry.name)).completeBaseName();
}

void addStudent(std::vector<Owner>& owners, const FileTree& entry) {
    addFiles(owners.emplace_back(Owner{studentNameOf(entry), {}, entry.name}), entry, {});
}

void addPlatformEntry(std::vector<Owner>& owners, const FileTree& entry, const PlatformName& told) {
    auto owner = std::ranges::find_if(
        owners, [&](const Owner& one) { return one.id == told.id && one.name == told.student; });
    if (owner == owners.end())
        owner = owners.insert(owner, {told.student, told.id, told.student + " (" + told.id + u')'});
    const QString name = told.ownName.isEmpty() && !entry.holdsFiles ? entry.name : told.ownName;
    addFiles(*owner, entry, told.attempt.isEmpty() ? name : told.attempt + u'/' + name);
}

void addClass(std::vector<Owner>& owners, const Entries& entries) {
    const auto told = platformNamesOf(entries);
    // Among students' folders, a loose document is the teacher's and no student.
    const bool isLoose =
        std::ranges::none_of(entries, &FileTree::holdsFiles) &&
        std::ranges::none_of(told, [](const auto& name) { return name.has_value(); });
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const FileTree& entry = *entries[index];
        const bool isDocument = !entry.holdsFiles && kindOfFile(entry.name) == FileKind::Other;
        if (told[index])
            addPlatformEntry(owners, entry, *told[index]);
        else if (isDocument && (!isLoose || entry.name.startsWith(u"readme", Qt::CaseInsensitive)))
            addFiles(owners.emplace_back(), entry, {});
        else
            addStudent(owners, entry);
    }
}

} // namespace

std::vector<Owner> findOwners(const std::vector<FileTree>& trees) {
    std::vector<Owner> owners;
    Entries named;
    const auto addNamed = [&] { addClass(owners, std::exchange(named, {})); };
    for (const FileTree& tree : trees) {
        const FileTree& folder = classFolderOf(tree);
        // Several folders or archives may be several classes, or a student each.
        const bool isOneStudent =
            !tree.holdsFiles || platformNamesOf({&tree}).front() ||
            (trees.size() > 1 && !isPlatformDownload(folder) && separateWorksIn(folder) <= 1);
        if (isOneStudent) {
            named.push_back(&tree);
        } else {
            addNamed();
            addClass(owners, entriesIn(folder));
        }
    }
    addNamed();
    return owners;
}

} // namespace guesswork
