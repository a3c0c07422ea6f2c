#include "lianliankan/art.h"

#include <QtCore/QDir>
#include <QtCore/QHash>
#include <QtGui/QImageReader>
#include <QtGui/QPainter>
#include <QtQuick/QQuickImageProvider>

#include "lianliankan/decode.h"
#include "lianliankan/first_art.h"

namespace {

QImage render(const QString& path, QSize size)
{
    // The extension picks one plugin. Given a format's name, Qt would load each in turn until it came to that one.
    QImageReader reader(path);
    reader.setScaledSize(size);
    return reader.read();
}

QImage icon(const QString& colour, const QString& name, QSize size)
{
    QImage image = render(":/icons/" + name + ".svg", size);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), QColor('#' + colour));
    return image;
}

// A board has dozens of faces on the same body.
QImage tileBody(const QString& name, QSize size)
{
    thread_local QHash<QString, QImage> bodies;
    QImage& body = bodies[name];
    if (body.size() != size)
        body = render(":/tiles/" + name + ".svg", size);
    return body;
}

// A face that the set lacks, or whose file has gone, is taken from the characters. Face 0 is none.
QImage tile(const QString& body, const QString& face, const QString& set, QSize size)
{
    QImage image = tileBody(body, size);
    if (face == "0")
        return image;
    const double unit = size.width() / 100.0;
    const int margin = qRound(8 * unit);
    const int side = qMax(1, size.width() - 2 * margin);
    const QRect place(margin, qRound(size.height() * 0.1), side, side);

    QPainter painter(&image);
    const bool isOwn = set.startsWith("own:");
    if (const QImage own = isOwn ? QImage(set + '/' + face + ".png") : QImage(); !own.isNull()) {
        // The whole picture, in a room that is a little taller than it is wide.
        QRect frame({}, own.size().scaled(qRound(78 * unit), qRound(92 * unit), Qt::KeepAspectRatio).expandedTo({1, 1}));
        frame.moveCenter(place.center());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(own.scaled(frame.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setBrushOrigin(frame.topLeft());
        painter.drawRoundedRect(frame, 4 * unit, 4 * unit);
    } else {
        painter.drawImage(place, render(":/tiles/" + (isOwn ? "characters" : set) + '/' + face + ".svg", place.size()));
    }
    return image;
}

QImage covered(QImage tile, const QString& cover)
{
    if (!cover.isEmpty())
        QPainter(&tile).drawImage(0, 0, tileBody(cover, tile.size()));
    return tile;
}

// A map in miniature, from its rows of letters.
QImage map(const QStringList& rows, QSize size)
{
    const QHash<QChar, QColor> colours{{'x', "#FFF9EA"}, {'o', "#7D858C"}, {'i', "#8FD3F4"}};
    const qsizetype columns = qMax<qsizetype>(1, rows.first().size());
    const double fitting = qMin(22.0, qMin(double(size.width()) / columns, size.height() / (1.2 * rows.size())));
    // Whole pixels keep the seams sharp.
    const QSize pitch(qMax(1, int(fitting)), qMax(1, int(1.2 * fitting)));
    const QPoint corner((size.width() - columns * pitch.width()) / 2, (size.height() - rows.size() * pitch.height()) / 2);
    const int seam = pitch.width() > 2;

    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const QRect cell(corner + QPoint(column * pitch.width(), row * pitch.height()), pitch - QSize(seam, seam));
            painter.setBrush(colours.value(rows[row][column], Qt::transparent));
            painter.drawRoundedRect(cell, pitch.width() / 6, pitch.width() / 6);
        }
    }
    return image;
}

QImage cover(const QString& path, QSize size)
{
    QImageReader reader(path.startsWith("own:") ? path : ":/" + path);
    // Cropped before it is scaled, so that memory follows the window and not the picture's shape.
    reader.setClipRect(middleOf(reader.size(), size));
    reader.setScaledSize(size);
    reader.setQuality(100);
    QImage image = reader.read();
    if (image.isNull())
        return path.startsWith("own:") ? cover("pictures/background.svg", size) : image;
    // Qt Quick skips whatever lies behind an opaque image.
    image.convertTo(QImage::Format_RGB32);
    return image;
}

class ArtProvider : public QQuickImageProvider {
public:
    ArtProvider() : QQuickImageProvider(QQuickImageProvider::Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requested) override
    {
        *size = requested.expandedTo({2, 2});
        return keptOrDrawn(id, *size);
    }
};

} // namespace

QImage drawArt(const QString& id, QSize size)
{
    const auto part = [&](int index) { return id.section('/', index, index); };
    if (part(0) == "icon")
        return icon(part(1), part(2), size);
    if (part(0) == "tile")
        return covered(tile(part(1).section('+', 0, 0), part(2), part(3), size), part(1).section('+', 1));
    if (part(0) == "map")
        return map(part(1).split('-'), size);
    if (part(0) == "plain")
        return render(":/" + id.section('/', 1), size);
    return cover(id.section('/', 1), size);
}

QQmlImageProviderBase* newArtProvider()
{
    return new ArtProvider;
}

void setOwnPicturesFolder(const QString& folder)
{
    QDir::setSearchPaths("own", {folder});
}

QImage applicationIcon()
{
    return render(":/icons/lianliankan.svg", {128, 128});
}
