#pragma once

#include <QString>

#include <memory>
#include <optional>
#include <vector>

struct zip;

namespace guesswork {

class ZipArchive {
public:
    struct Entry {
        quint64 index = 0;
        QString path; ///< with / between its parts, and after a folder's name
        qint64 size = 0;
        bool isLink = false;
    };

    /// The bytes must outlive it.
    explicit ZipArchive(QByteArrayView bytes);

    bool isOpen() const { return archive_ != nullptr; }
    std::vector<Entry> entries() const;
    /// Empty if the entry is damaged, needs a password, or is larger than it says.
    std::optional<QByteArray> unpack(const Entry& entry) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

} // namespace guesswork
