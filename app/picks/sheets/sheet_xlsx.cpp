// The parts and their names are those of ECMA-376, Office Open XML.
#include "picks/sheets/sheet_xlsx.h"

#include "base/failure.h"
#include "base/text.h"
#include "picks/sheets/sheet_text.h"

#include <QBitArray>
#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

#include <functional>
#include <memory>
#include <zip.h>

namespace guesswork {

constexpr quint64 mostUnpackedBytes = 200'000'000;

/// The parts that one part links to.
struct XlsxLinks {
    QHash<QString, QString> byId;
    QHash<QString, QString> byType; ///< by the last word of the type
};

/// The zip archive, and the XML parts in it.
class XlsxPackage {
public:
    XlsxPackage(const QString& name, const QByteArray& bytes, const Task& task)
        : name_(name), task_(task) {
        zip_source_t* source = zip_source_buffer_create(
            bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0, nullptr);
        archive_.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!archive_) {
            zip_source_free(source);
            refuseFormat(name_);
        }
    }

    /// Calls `visit` at the start of each element that it has not read past.
    void walk(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) {
        QXmlStreamReader xml(unpack(part));
        // No workbook has a DTD, whose entities could unfold without end.
        while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::DTD) {
            task_.check();
            if (xml.isStartElement())
                visit(xml);
        }
        if (xml.hasError() || xml.isDTD())
            refuseFormat(name_);
    }

    XlsxLinks linksOf(const QString& part) {
        const QString folder = part.left(part.lastIndexOf(u'/') + 1);
        XlsxLinks links;
        walk(folder + "_rels/" + part.mid(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes link = xml.attributes();
            const QString target = QUrl::fromPercentEncoding(link.value("Target").toUtf8());
            const QString path =
                QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target);
            links.byId[link.value("Id").toString()] = path;
            links.byType[link.value("Type").toString().section(u'/', -1)] = path;
        });
        return links;
    }

    void countUnpacked(quint64 size) {
        if (size > mostUnpackedBytes - unpacked_)
            refuseData(Text::tr("“%1” unpacks to more than %2 MB. Copy the picks into a new file.")
                           .arg(name_, QString::number(mostUnpackedBytes / 1'000'000)));
        unpacked_ += size;
    }

private:
    QByteArray unpack(const QString& part) {
        zip_stat_t facts;
        if (zip_stat(archive_.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &facts) != 0)
            refuseFormat(name_);
        countUnpacked(facts.size);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(archive_.get(), facts.index, 0), zip_fclose);
        // Asking for one byte more exposes a false size, and makes libzip check the sum.
        QByteArray bytes(static_cast<qsizetype>(facts.size) + 1, Qt::Uninitialized);
        if (!file || zip_fread(file.get(), bytes.data(), facts.size + 1) != bytes.size() - 1 ||
            zip_fread(file.get(), &bytes.back(), 1) != 0)
            refuseFormat(name_);
        bytes.chop(1);
        return bytes;
    }

    QString name_;
    const Task& task_;
    quint64 unpacked_ = 0;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
};

/// Dates and times are stored as numbers. Only a cell's style keeps them from passing for picks.
enum class CellStyle { Plain, Date, Percent };

namespace {

/// Decodes the escapes that stand for control characters, such as "_x000D_".
QString unescaped(const QString& text) {
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

/// The value of a cell or a shared string: its runs joined, without formula or reading aids.
QString valueIn(QXmlStreamReader& xml) {
    QString value;
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.name() == u"t" || xml.name() == u"v")
            value += xml.readElementText();
        else if (xml.name() == u"is" || xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return unescaped(value);
}

CellStyle shownBy(int format, QString code) {
    static const QRegularExpression literal(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].)"));
    static const QRegularExpression datePart(QStringLiteral("[ymdhsYMDHS]"));
    if (code.isEmpty()) {
        if (Range{14, 22}.contains(format) || Range{27, 36}.contains(format) ||
            Range{45, 47}.contains(format) || Range{50, 58}.contains(format))
            return CellStyle::Date;
        return format == 9 || format == 10 ? CellStyle::Percent : CellStyle::Plain;
    }
    code.remove(literal);
    if (code.contains(datePart))
        return CellStyle::Date;
    return code.contains(u'%') ? CellStyle::Percent : CellStyle::Plain;
}

QList<CellStyle> stylesIn(XlsxPackage& package, const QString& part) {
    QHash<int, CellStyle> custom;
    QList<CellStyle> styles;
    package.walk(part, [&](QXmlStreamReader& xml) {
        const auto format = [&] { return xml.attributes().value("numFmtId").toInt(); };
        if (xml.name() == u"numFmt" && styles.isEmpty())
            custom[format()] =
                shownBy(format(), xml.attributes().value("formatCode").left(255).toString());
        if (xml.name() != u"cellXfs")
            return;
        for (; xml.readNextStartElement(); xml.skipCurrentElement())
            styles << custom.value(format(), shownBy(format(), {}));
    });
    return styles;
}

QString numberAsShown(const QString& stored, CellStyle shown) {
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    constexpr double lastDay = 2'958'465;
    if (!isNumber)
        return stored;
    if (shown == CellStyle::Date && number >= 0 && number <= lastDay) {
        constexpr int day = 24 * 60 * 60;
        const qint64 seconds = qRound64(number * day);
        return QDate(1899, 12, 30).addDays(seconds / day).toString(u"yyyy-MM-dd ") +
               QTime(0, 0).addSecs(static_cast<int>(seconds % day)).toString(u"HH:mm:ss");
    }
    // A spreadsheet shows 15 digits, and so hides the rounding errors of its formulas.
    return shown == CellStyle::Percent ? QString::number(100 * number, 'g', 15) + u'%'
                                       : QString::number(number, 'g', 15);
}

/// From 0, for a reference such as "AB12"; −1 without one.
qsizetype columnOf(QStringView reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(3)) {
        if (letter < u'A' || letter > u'Z')
            break;
        column = 26 * column + (letter.unicode() - u'A' + 1);
    }
    return column - 1;
}

/// False of "0" and "false", and where the attribute is missing.
bool isSet(QStringView flag) {
    return flag == u"1" || flag == u"true";
}

/// Whether a row or a range of columns is hidden, or has been dragged shut.
bool isHidden(const QXmlStreamAttributes& facts, const char* size) {
    return isSet(facts.value("hidden")) ||
           (facts.hasAttribute(size) && facts.value(size).toDouble() == 0);
}

} // namespace

struct Workbook::Parts {
    XlsxPackage package;
    QHash<QString, QString> worksheets = {}; ///< each one's part, by its name
    QStringList strings = {};
    QList<CellStyle> styles = {};
};

bool isWorkbook(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4");
}

Workbook::Workbook(const QString& name, const QByteArray& bytes, const Task& task)
    : parts_(std::make_unique<Parts>(Parts{XlsxPackage(name, bytes, task)})) {
    XlsxPackage& package = parts_->package;
    const QString workbook = package.linksOf({}).byType.value("officeDocument");
    const XlsxLinks links = package.linksOf(workbook);
    package.walk(workbook, [&](QXmlStreamReader& xml) {
        if (xml.name() != u"sheet")
            return;
        const QXmlStreamAttributes facts = xml.attributes();
        const QString title = unescaped(facts.value("name").toString());
        for (const QXmlStreamAttribute& attribute : facts) {
            if (attribute.name() == u"id")
                parts_->worksheets[title] = links.byId.value(attribute.value().toString());
        }
        const bool hidden = facts.value("state").endsWith(u"hidden", Qt::CaseInsensitive);
        (hidden ? hidden_ : visible_) << title;
    });
    if (visible_.isEmpty())
        refuseFormat(name);
    if (const QString part = links.byType.value("sharedStrings"); !part.isEmpty())
        package.walk(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                parts_->strings << valueIn(xml);
            checkSheetSize(0, parts_->strings.size());
        });
    if (const QString part = links.byType.value("styles"); !part.isEmpty())
        parts_->styles = stylesIn(package, part);
}

Workbook::~Workbook() = default;

Sheet Workbook::cellsOf(const QString& worksheet, LoneSpaces spaces) {
    // Numbers are stored with a decimal point, as in a file whose cells are parted by commas.
    Sheet sheet{.separator = ','};
    SheetRow row;
    qsizetype column = -1;
    qsizetype width = 0;
    constexpr int mostColumns = 16'384;
    QBitArray hiddenColumns(mostColumns);
    parts_->package.walk(parts_->worksheets.value(worksheet), [&](QXmlStreamReader& xml) {
        const QXmlStreamAttributes facts = xml.attributes();
        if (xml.name() == u"col" && isHidden(facts, "width")) {
            const int first = std::clamp(facts.value("min").toInt(), 1, mostColumns);
            hiddenColumns.fill(true, first - 1,
                               std::clamp(facts.value("max").toInt(), first, mostColumns));
        } else if (xml.name() == u"row") {
            row.number = std::max<Count>(row.number + 1, facts.value("r").toInt());
            row.role = isHidden(facts, "ht") ? SheetRow::Role::Hidden : SheetRow::Role::Answer;
            column = -1;
        }
        if (xml.name() != u"c")
            return;
        column = std::max(column + 1, columnOf(facts.value("r")));
        const QStringView type = facts.value("t");
        QString cell = valueIn(xml);
        if (type == u"s" && !cell.isEmpty())
            cell = parts_->strings.value(cell.toInt());
        else if (type == u"b")
            cell = isSet(cell) ? "TRUE" : "FALSE";
        else if (type.isEmpty() || type == u"n")
            cell = numberAsShown(cell,
                                 parts_->styles.value(facts.value("s").toInt(), CellStyle::Plain));
        // One long shared string in every cell is a bomb too.
        parts_->package.countUnpacked(type == u"s" ? static_cast<quint64>(cell.size()) : 0);
        cell = trimmedCell(cell, spaces);
        if (cell.isEmpty() || (column < mostColumns && hiddenColumns.testBit(column)))
            return;
        if (sheet.rows.empty() || sheet.rows.back().number != row.number)
            sheet.rows.push_back(row);
        width = std::max(width, column + 1);
        checkSheetSize(std::ssize(sheet.rows), width * std::ssize(sheet.rows));
        sheet.rows.back().cells.resize(column);
        sheet.rows.back().cells << cell;
    });
    padRows(sheet.rows);
    return sheet;
}

} // namespace guesswork
