#include "ui/formats/packed_text.h"

#include <QtEndian>

namespace knightline::ui {

QString packText(const std::string& text, QByteArray::Base64Options alphabet) {
    constexpr int kQuickPacking = 4; // zlib's usual level takes five times as long over a million walls.
    return qCompress(QByteArray::fromStdString(text), kQuickPacking)
        .toBase64(alphabet | QByteArray::OmitTrailingEquals);
}

std::optional<std::string> unpackText(const QString& packed, QByteArray::Base64Options alphabet,
                                      std::size_t mostBytes) {
    const QByteArray bytes = QByteArray::fromBase64(packed.toLatin1(), alphabet);
    const std::size_t size = bytes.size() > 4 ? qFromBigEndian<quint32>(bytes.constData()) : 0;
    const QByteArray text = size > 0 && size <= mostBytes ? qUncompress(bytes) : QByteArray();
    return !text.isEmpty() && text.size() == static_cast<qsizetype>(size) ? std::optional(text.toStdString())
                                                                          : std::nullopt;
}

} // namespace knightline::ui
