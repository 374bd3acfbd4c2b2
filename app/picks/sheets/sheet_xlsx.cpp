// The parts and their names are those of ECMA-376, Office Open XML.
#include "picks/sheets/sheet_xlsx.h"

#include "base/failure.h"
#include "base/text.h"
#include "picks/sheets/sheet_cells.h"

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
namespace {

/// The zip archive, and the XML parts in it.
class Package {
public:
    Package(const QString& name, const QByteArray& bytes, const Task& task)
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
    void walk(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) const {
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

    /// The part that `from` links to, by the link's id or the end of its type. Empty if none.
    QString linked(const QString& from, QStringView key, const QString& value) const {
        const QString folder = from.left(from.lastIndexOf(u'/') + 1);
        QString target;
        walk(folder + "_rels/" + from.mid(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes link = xml.attributes();
            if (link.value(key.toString()).toString().section(u'/', -1) == value)
                target = QUrl::fromPercentEncoding(link.value("Target").toUtf8());
        });
        if (target.isEmpty())
            return {};
        return QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target);
    }

    void checkSize(quint64 unpacked) const {
        if (unpacked > mostUnpackedBytes)
            refuseData(Text::tr("“%1” unpacks to more than %2 MB. Copy the picks into a new file.")
                           .arg(name_, QString::number(mostUnpackedBytes / 1'000'000)));
    }

private:
    QByteArray unpack(const QString& part) const {
        zip_stat_t facts;
        if (zip_stat(archive_.get(), part.toUtf8().constData(), ZIP_FL_NOCASE, &facts) != 0)
            refuseFormat(name_);
        checkSize(facts.size);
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
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_{nullptr, zip_discard};
};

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
    return value.trimmed();
}

/// Dates and times are stored as numbers. Only a cell's style keeps them from passing for picks.
enum class Shown { Plain, Date, Percent };

Shown shownBy(int format, QString code) {
    static const QRegularExpression literal(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|[\\_*].)"));
    static const QRegularExpression datePart(QStringLiteral("[ymdhsYMDHS]"));
    if (code.isEmpty()) {
        if (Range{14, 22}.contains(format) || Range{27, 36}.contains(format) ||
            Range{45, 47}.contains(format) || Range{50, 58}.contains(format))
            return Shown::Date;
        return format == 9 || format == 10 ? Shown::Percent : Shown::Plain;
    }
    code.remove(literal);
    if (code.contains(datePart))
        return Shown::Date;
    return code.contains(u'%') ? Shown::Percent : Shown::Plain;
}

QList<Shown> stylesIn(const Package& package, const QString& part) {
    QHash<int, Shown> custom;
    QList<Shown> styles;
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

QString numberAsShown(const QString& stored, Shown shown) {
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    constexpr double lastDay = 2'958'465;
    if (!isNumber)
        return stored;
    if (shown == Shown::Date && number >= 0 && number <= lastDay)
        return QDateTime(QDate(1899, 12, 30), QTime(0, 0), Qt::UTC)
            .addSecs(qRound64(number * 24 * 60 * 60))
            .toString(u"yyyy-MM-dd HH:mm:ss");
    // A spreadsheet shows 15 digits, and so hides the rounding errors of its formulas.
    return shown == Shown::Percent ? QString::number(100 * number, 'g', 15) + u'%'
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

QString firstSheetOf(const Package& package, const QString& workbook) {
    QString id;
    package.walk(workbook, [&](QXmlStreamReader& xml) {
        for (const QXmlStreamAttribute& attribute : xml.attributes()) {
            if (id.isEmpty() && xml.name() == u"sheet" && attribute.name() == u"id")
                id = attribute.value().toString();
        }
    });
    return package.linked(workbook, u"Id", id);
}

} // namespace

Sheet cellsOfXlsx(const QString& name, const QByteArray& bytes, const Task& task) {
    const Package package(name, bytes, task);
    const QString workbook = package.linked({}, u"Type", "officeDocument");
    const QString firstSheet = firstSheetOf(package, workbook);
    QStringList strings;
    if (const QString part = package.linked(workbook, u"Type", "sharedStrings"); !part.isEmpty())
        package.walk(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                strings << valueIn(xml);
            checkSheetSize(0, strings.size());
        });
    const QString stylePart = package.linked(workbook, u"Type", "styles");
    const QList<Shown> styles = stylePart.isEmpty() ? QList<Shown>() : stylesIn(package, stylePart);

    // Numbers are stored with a decimal point, as in a file whose cells are parted by commas.
    Sheet sheet{.separator = ','};
    Count rowNumber = 0;
    qsizetype column = -1;
    qsizetype width = 0;
    quint64 characters = 0;
    package.walk(firstSheet, [&](QXmlStreamReader& xml) {
        const QXmlStreamAttributes facts = xml.attributes();
        if (xml.name() == u"row") {
            rowNumber = std::max<Count>(rowNumber + 1, facts.value("r").toInt());
            column = -1;
        }
        if (xml.name() != u"c")
            return;
        column = std::max(column + 1, columnOf(facts.value("r")));
        const QStringView type = facts.value("t");
        QString cell = valueIn(xml);
        if (type == u"s" && !cell.isEmpty())
            cell = strings.value(cell.toInt());
        else if (type == u"b")
            cell = cell == u"1" ? "TRUE" : "FALSE";
        else if (type.isEmpty() || type == u"n")
            cell = numberAsShown(cell, styles.value(facts.value("s").toInt(), Shown::Plain));
        if (cell.isEmpty())
            return;
        if (sheet.rows.empty() || sheet.rows.back().number != rowNumber)
            sheet.rows.push_back({.number = rowNumber});
        width = std::max(width, column + 1);
        checkSheetSize(std::ssize(sheet.rows), width * std::ssize(sheet.rows));
        // One long shared string in every cell is a bomb too.
        package.checkSize(characters += static_cast<quint64>(cell.size()));
        sheet.rows.back().cells.resize(column);
        sheet.rows.back().cells << cell;
    });
    padRows(sheet.rows);
    return sheet;
}

void refuseFormat(const QString& name) {
    refuseData(
        Text::tr(
            "“%1” cannot be read as text or as an .xlsx workbook. In your spreadsheet, save it as .xlsx or CSV, with no password.")
            .arg(name));
}

} // namespace guesswork
