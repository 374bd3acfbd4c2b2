#include "programs/hand_ins/zip_archive.h"

#include "programs/hand_ins/source_text.h"

#include <algorithm>
#include <zip.h>

namespace guesswork {

ZipArchive::ZipArchive(QByteArrayView bytes) : archive_(nullptr, zip_discard) {
    zip_source_t* source =
        zip_source_buffer_create(bytes.data(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
    if (source && !bytes.isEmpty())
        archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!archive_)
        zip_source_free(source);
}

std::vector<ZipArchive::Entry> ZipArchive::entries() const {
    constexpr zip_uint32_t unixTypeBits = 0170000;
    constexpr zip_uint32_t unixLink = 0120000;
    std::vector<Entry> entries;
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        const char* name = zip_get_name(archive_.get(), index, ZIP_FL_ENC_RAW);
        zip_stat_t facts;
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        if (!name || zip_stat_index(archive_.get(), index, 0, &facts) != 0)
            continue;
        zip_file_get_external_attributes(archive_.get(), index, 0, &system, &attributes);
        entries.push_back(
            {index,
             unlabelledText(name).replace(u'\\', u'/').normalized(QString::NormalizationForm_C),
             static_cast<qint64>(std::min<zip_uint64_t>(facts.size, ZIP_UINT32_MAX)),
             system == ZIP_OPSYS_UNIX && ((attributes >> 16) & unixTypeBits) == unixLink});
    }
    return entries;
}

std::optional<QByteArray> ZipArchive::unpack(const Entry& entry) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
    QByteArray bytes(static_cast<qsizetype>(entry.size), Qt::Uninitialized);
    // Reading past the end exposes a false size, and makes libzip check the sum.
    char further = 0;
    if (!file ||
        zip_fread(file.get(), bytes.data(), static_cast<zip_uint64_t>(entry.size)) != entry.size ||
        zip_fread(file.get(), &further, 1) != 0)
        return {};
    return bytes;
}

} // namespace guesswork
