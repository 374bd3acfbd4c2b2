#include "programs/hand_ins/file_tree.h"

#include "base/failure.h"
#include "base/format.h"
#include "base/text.h"
#include "programs/hand_ins/file_kinds.h"
#include "programs/hand_ins/zip_archive.h"

#include <QDir>

#include <algorithm>

namespace guesswork {
namespace {

constexpr qint64 mostDataFileBytes = 1'000'000;
constexpr qsizetype mostPathParts = 40;

/// How much more may be read.
struct Allowance {
    qint64 bytes = mostHandInBytes;
    qint64 files = mostHandInFiles;

    bool isUsedUp() const { return bytes < 0 || files < 0; }
};

/// Finds or adds it.
FileTree& folderIn(FileTree& parent, const QString& name) {
    // An archive lists a folder's files together, so the last child is nearly always the one.
    const auto found =
        std::find_if(parent.children.rbegin(), parent.children.rend(),
                     [&](const FileTree& child) { return child.holdsFiles && child.name == name; });
    return found != parent.children.rend()
               ? *found
               : parent.children.emplace_back(FileTree{name, parent.fullName + u'/' + name, true});
}

void sortByName(FileTree& tree) {
    std::ranges::stable_sort(tree.children, {}, &FileTree::name);
    std::ranges::for_each(tree.children, sortByName);
}

class TreeReader {
public:
    explicit TreeReader(const Task& task) : task_(task) {}

    FileTree read(const QString& path) {
        const QFileInfo file(path);
        FileTree tree{QFileInfo(QDir::cleanPath(file.absoluteFilePath())).fileName(), path};
        if (file.isDir())
            readFolder(tree);
        else if (file.isFile() && kindOfFile(path) == FileKind::Archive)
            readNamedArchive(tree);
        else
            tree.bytes = readFile(path);
        if (left_.isUsedUp())
            refuseCall(Text::tr("“%1” holds more than %2 files or %3 MB. Choose a smaller folder.")
                           .arg(QDir::toNativeSeparators(path), countText(mostHandInFiles),
                                QString::number(mostHandInBytes / 1'000'000)));
        sortByName(tree);
        return tree;
    }

private:
    void readNamedArchive(FileTree& tree) {
        // Mapped, since a class's photographs can make it far larger than what is unpacked.
        QFile file(tree.fullName);
        const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
        unpack(tree, QByteArrayView(mapped, mapped ? file.size() : 0), 1);
        if (tree.fault)
            refuseData(Text::tr("“%1” cannot be opened as a zip archive. Download it again.")
                           .arg(QDir::toNativeSeparators(tree.fullName)));
    }

    void readFolder(FileTree& folder) {
        folder.holdsFiles = true;
        for (const QFileInfo& entry :
             QDir(folder.fullName).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (left_.isUsedUp())
                return;
            if (isLeftBehind(entry.fileName()) || QFile::exists(entry.filePath() + "/pyvenv.cfg"))
                continue;
            --left_.files;
            FileTree& child =
                folder.children.emplace_back(FileTree{entry.fileName(), entry.filePath()});
            if (entry.isSymLink())
                child.fault = SkipReason::Link;
            else if (entry.isDir())
                readFolder(child);
            else
                fill(child, entry.size(), 0, [&]() -> std::optional<QByteArray> {
                    QFile file(entry.filePath());
                    return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll())
                                                          : std::nullopt;
                });
        }
    }

    void unpack(FileTree& tree, QByteArrayView bytes, int depth) {
        const ZipArchive archive(bytes);
        tree.holdsFiles = archive.isOpen();
        if (!archive.isOpen()) {
            tree.fault = SkipReason::Damaged;
            return;
        }
        const std::vector<ZipArchive::Entry> entries = archive.entries();
        QStringList environments;
        for (const ZipArchive::Entry& entry : entries) {
            if (entry.path.endsWith(u"/pyvenv.cfg"))
                environments << entry.path.section(u'/', 0, -2) + u'/';
        }
        for (const ZipArchive::Entry& entry : entries) {
            if (left_.isUsedUp())
                return;
            const auto holdsIt = [&](const QString& start) { return entry.path.startsWith(start); };
            if (std::ranges::none_of(environments, holdsIt))
                addEntry(tree, archive, entry, depth);
        }
    }

    void addEntry(FileTree& tree, const ZipArchive& archive, const ZipArchive::Entry& entry,
                  int depth) {
        QStringList parts = entry.path.split(u'/', Qt::SkipEmptyParts);
        parts.removeAll(".");
        const bool leadsOut = parts.contains("..") || entry.path.startsWith(u'/');
        if (parts.isEmpty() || (!leadsOut && std::ranges::any_of(parts, isLeftBehind)))
            return;
        --left_.files;
        if (leadsOut || parts.size() > mostPathParts) {
            tree.children.push_back(
                {.fullName = tree.fullName + u'/' + entry.path,
                 .fault = leadsOut ? SkipReason::OutsideItsFolder : SkipReason::TooDeep});
            return;
        }
        const QString name = entry.path.endsWith(u'/') ? QString() : parts.takeLast();
        FileTree* folder = &tree;
        for (const QString& part : parts)
            folder = &folderIn(*folder, part);
        if (name.isEmpty())
            return;
        FileTree& file =
            folder->children.emplace_back(FileTree{name, folder->fullName + u'/' + name});
        if (entry.isLink)
            file.fault = SkipReason::Link;
        else
            fill(file, entry.size, depth, [&] { return archive.unpack(entry); });
    }

    /// `depth` counts the archives around the file.
    void fill(FileTree& file, qint64 size, int depth,
              const std::function<std::optional<QByteArray>()>& load) {
        task_.check();
        const FileKind kind = kindOfFile(file.name);
        if (kind == FileKind::Other && size > mostDataFileBytes)
            return;
        if (size > mostFileBytes) {
            file.fault = SkipReason::TooLarge;
        } else if (kind == FileKind::Archive && depth == mostNestedArchives) {
            file.fault = SkipReason::TooDeep;
        } else if (const std::optional<QByteArray> bytes = load(); !bytes) {
            file.fault = SkipReason::Damaged;
        } else if (kind == FileKind::Archive) {
            unpackInner(file, *bytes, depth + 1);
        } else {
            left_.bytes -= size;
            file.bytes = bytes;
        }
    }

    /// With an allowance of its own, so that one student's archive cannot stop the whole class.
    void unpackInner(FileTree& tree, const QByteArray& bytes, int depth) {
        const Allowance outer = left_;
        const Allowance own{mostHandInBytes / 5, mostHandInFiles / 5};
        left_ = own;
        unpack(tree, bytes, depth);
        if (left_.isUsedUp())
            tree = {.name = tree.name, .fullName = tree.fullName, .fault = SkipReason::TooLarge};
        left_ = {outer.bytes - (own.bytes - left_.bytes), outer.files - (own.files - left_.files)};
    }

    const Task& task_;
    Allowance left_;
};

} // namespace

std::vector<FileTree> readFileTrees(const QStringList& paths, const Task& task) {
    TreeReader reader(task);
    std::vector<FileTree> trees;
    for (const QString& path : paths)
        trees.push_back(reader.read(path));
    return trees;
}

} // namespace guesswork
