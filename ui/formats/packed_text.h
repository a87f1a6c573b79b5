// A text made short, and safe to send in a chat or an address. zlib's checksum shows any damage.
#pragma once

#include <QByteArray>
#include <QString>
#include <optional>

namespace knightline::ui {

QString packText(const std::string& text, QByteArray::Base64Options alphabet);
/// Empty if it is damaged. It passes over the line breaks that mail puts in, and stops before any words that follow.
std::optional<std::string> unpackText(const QString& packed, QByteArray::Base64Options alphabet, std::size_t mostBytes);

} // namespace knightline::ui
