#pragma once

#include <QByteArray>
#include <QStringList>
#include <QtEndian>

#include <boost/crc.hpp>

namespace guesswork {

struct ZipEntry {
    QByteArray name;
    QByteArray bytes;
    quint32 statedSize = 0; ///< 0 for the true one
};

inline QByteArray zipOf(const QList<ZipEntry>& entries) {
    const auto words = [](std::initializer_list<qint64> values) {
        QByteArray bytes;
        for (const qint64 value : values) {
            bytes.resize(bytes.size() + 4);
            qToLittleEndian(static_cast<quint32>(value), bytes.end() - 4);
        }
        return bytes;
    };
    QByteArray files;
    QByteArray directory;
    for (const auto& [name, bytes, statedSize] : entries) {
        // Without Qt's size in front and zlib's own header and sum, this is a bare deflate stream.
        const QByteArray packed = qCompress(bytes).mid(6).chopped(4);
        boost::crc_32_type sum;
        sum.process_bytes(bytes.constData(), static_cast<std::size_t>(bytes.size()));
        const QByteArray facts = QByteArray::fromHex("1400 0000 0800 0000 2100") +
                                 words({sum.checksum(), packed.size(),
                                        statedSize > 0 ? statedSize : bytes.size(), name.size()});
        directory += QByteArray::fromHex("504b0102 1400") + facts + QByteArray(10, 0) +
                     words({files.size()}) + name;
        files += "PK\3\4" + facts + name + packed;
    }
    return files + directory + "PK\5\6" +
           words({0, entries.size() * 0x10001, directory.size(), files.size()}) + QByteArray(2, 0);
}

/// An .xlsx whose only sheet, which is not the first in the archive, has these rows. Its styles
/// are 1 for dates, 2 for percentages and 3 for a date format of its own.
inline QByteArray workbookOf(const QByteArray& rows, const QByteArray& strings = {},
                             quint32 statedSize = 0) {
    return zipOf(
        {{"_rels/.rels", R"(<R><L Type="a/officeDocument" Target="xl/workbook.xml"/></R>)"},
         {"xl/workbook.xml",
          R"(<workbook xmlns:r="r"><sheets><sheet name="B" r:id="b"/></sheets></workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<R><L Id="a" Target="sheet1.xml"/><L Id="b" Target="/xl/sheet2.xml"/>)"
          R"(<L Type="a/sharedStrings" Target="s.xml"/><L Type="a/styles" Target="f.xml"/></R>)"},
         {"xl/s.xml", "<sst>" + strings + "</sst>"},
         {"xl/f.xml", R"(<s><numFmt numFmtId="164" formatCode="yyyy\-mm"/><cellXfs><xf/>)"
                      R"(<xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></s>)"},
         {"xl/sheet1.xml", "<worksheet><row><c><v>3</v></c></row></worksheet>"},
         {"xl/sheet2.xml", "<worksheet>" + rows + "</worksheet>", statedSize}});
}

struct TestWorksheet {
    QByteArray name;
    QString rows; ///< a line for each, with commas between its cells; "~" in front hides it
    QByteArray state = "visible";
    QByteArray columns = {}; ///< its <col> elements
};

inline QByteArray workbookOfSheets(const QList<TestWorksheet>& sheets) {
    QList<ZipEntry> entries{
        {"_rels/.rels", R"(<R><L Type="a/officeDocument" Target="w.xml"/></R>)"}};
    QByteArray tabs;
    QByteArray links;
    for (const TestWorksheet& sheet : sheets) {
        const QByteArray id = QByteArray::number(entries.size());
        tabs += "<sheet name='" + sheet.name + "' state='" + sheet.state + "' r:id='" + id + "'/>";
        links += "<L Id='" + id + "' Target='" + id + ".xml'/>";
        QByteArray xml = "<worksheet><cols>" + sheet.columns + "</cols>";
        for (const QString& row : sheet.rows.split(u'\n')) {
            const bool hidden = row.startsWith(u'~');
            xml += hidden ? "<row hidden='1'>" : "<row>";
            for (const QString& cell : row.mid(hidden ? 1 : 0).split(u','))
                xml += "<c t='inlineStr'><is><t>" + cell.toUtf8() + "</t></is></c>";
            xml += "</row>";
        }
        entries << ZipEntry{id + ".xml", xml + "</worksheet>"};
    }
    return zipOf(entries << ZipEntry{"w.xml", "<workbook xmlns:r='r'>" + tabs + "</workbook>"}
                         << ZipEntry{"_rels/w.xml.rels", "<R>" + links + "</R>"});
}

} // namespace guesswork
