// Calls between the program and the scripts in resources/page, with JSON both ways.
#pragma once

#include <QByteArrayView>
#include <QString>
#include <QStringList>
#include <functional>
#include <nlohmann/json.hpp>

namespace nlohmann {

template <>
struct adl_serializer<QString> {
    static void to_json(json& value, const QString& text) { value = text.toStdString(); }
};

} // namespace nlohmann

namespace knightline::ui {

using BrowserValue = nlohmann::json;

/// Calls one of their `services`. If there are `bytes`, they follow as a last argument, valid during the call.
BrowserValue askBrowser(const char* service, const std::vector<BrowserValue>& arguments = {},
                        QByteArrayView bytes = {});
/// Empty for a value that is no string.
QString textOf(const BrowserValue& value);
QStringList textsOf(const BrowserValue& list);

using BrowserHandler = std::function<BrowserValue(const BrowserValue& detail)>;
/// Sets what answers their tell(event, detail), in place of any handler before.
void onBrowser(const char* event, BrowserHandler handler);

} // namespace knightline::ui
