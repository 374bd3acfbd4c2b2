#include "base/json_field.h"

#include "base/format.h"

#include <QJsonArray>
#include <QJsonObject>

#include <cmath>

namespace guesswork {

JsonField::JsonField(QJsonValue value, QString path)
    : value_(std::move(value)), path_(std::move(path)) {}

void JsonField::allowKeys(const QStringList& keys) const {
    if (!value_.isObject())
        refuse(tr("It must be an object in { } braces."));
    for (const QString& key : value_.toObject().keys()) {
        if (!keys.contains(key, Qt::CaseInsensitive))
            (*this)[key].refuse(tr("There is no such key. Use one of: %1.").arg(listText(keys)));
    }
}

JsonField JsonField::operator[](const QString& key) const {
    const QJsonObject object = value_.toObject();
    auto found = object.find(key);
    for (auto entry = object.begin(); found == object.end() && entry != object.end(); ++entry)
        if (entry.key().compare(key, Qt::CaseInsensitive) == 0)
            found = entry;
    return JsonField(found == object.end() ? QJsonValue(QJsonValue::Undefined) : *found,
                     path_.isEmpty() ? key : path_ + u'.' + key);
}

void JsonField::forEach(const std::function<void(const JsonField&)>& visit) const {
    if (!value_.isArray())
        refuse(tr("It must be a list in [ ] brackets."));
    const QJsonArray items = value_.toArray();
    for (qsizetype index = 0; index < items.size(); ++index)
        visit(JsonField(items[index], path_ + u'[' + QString::number(index + 1) + u']'));
}

QString JsonField::text() const {
    if (!value_.isString())
        refuse(tr("It must be text in quotation marks."));
    return value_.toString();
}

bool JsonField::flag() const {
    if (!value_.isBool())
        refuse(tr("It must be true or false, without quotation marks."));
    return value_.toBool();
}

double JsonField::decimal() const {
    if (!value_.isDouble())
        refuse(tr("It must be a number, without quotation marks."));
    return value_.toDouble();
}

Value JsonField::whole(Range allowed) const {
    const Value number = value_.toInteger(allowed.low - 1);
    if (!allowed.contains(number))
        refuse(tr("It must be a whole number from %1 to %2, without quotation marks.")
                   .arg(numberText(allowed.low), numberText(allowed.high)));
    return number;
}

QString JsonField::asTyped() const {
    if (!value_.isDouble())
        return text();
    // The parser keeps whole numbers exactly only as far as they fit 63 bits.
    const QVariant number = value_.toVariant();
    if (number.typeId() == QMetaType::Double && std::abs(number.toDouble()) >= 0x1p63)
        refuse(tr("So long a number loses digits. Put it in quotation marks."));
    return number.toString();
}

void JsonField::refuse(const QString& reason) const {
    if (path_.isEmpty())
        refuseData(reason);
    refuseData(
        (value_.isUndefined() ? tr("The key “%1” is missing. %2") : tr("The key “%1” is wrong. %2"))
            .arg(excerpt(path_), reason));
}

void JsonField::refuseName(const QStringList& choices) const {
    refuse(tr("“%1” is not one of: %2.").arg(excerpt(text()), listText(choices)));
}

} // namespace guesswork
