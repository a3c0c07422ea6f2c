#include "lianliankan/art.h"

#include <QtCore/QDir>
#include <QtCore/QFile>
#include <QtCore/QHash>
#include <QtCore/QMutex>
#include <QtGui/QImageReader>
#include <QtGui/QPainter>
#include <QtQuick/QQuickImageProvider>
#include <QtQuick/QQuickWindow>

#include "lianliankan/first_art.h"

namespace {

QMutex previewsMutex;
// `previews` holds the PNGs that are served from memory, by folder and then by name.
QHash<QString, QHash<QString, QByteArray>> previews;

QImage ownPicture(const QString& folder, const QString& name)
{
    QMutexLocker lock(&previewsMutex);
    const QByteArray png = previews.value(folder).value(name);
    lock.unlock();
    return png.isEmpty() ? QImage(folder + '/' + name) : QImage::fromData(png, "png");
}

// middleOf returns the largest centred part of `whole` that has the proportions of `shape`.
QRect middleOf(QSize whole, QSize shape)
{
    const QSize part = shape.scaled(whole, Qt::KeepAspectRatio).expandedTo({1, 1});
    return {QPoint((whole.width() - part.width()) / 2, (whole.height() - part.height()) / 2), part};
}

QImage render(const QString& path, QSize size)
{
    // The reader is given no format, so that the extension picks one plugin. Given a format's name, Qt would load each
    // plugin in turn until it came to that one.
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

// Tile bodies are cached, because a board has dozens of faces on the same body.
QImage tileBody(const QString& name, QSize size)
{
    thread_local QHash<QString, QImage> bodies;
    QImage& body = bodies[name];
    if (body.size() != size)
        body = render(":/tiles/" + name + ".svg", size);
    return body;
}

// Pixel art is enlarged without smoothing. A whole multiple keeps its pixels even, and is taken unless it wastes much
// room.
QImage enlargedPixels(const QImage& picture, QSize fitting)
{
    const int multiple = qMin(fitting.width() / picture.width(), fitting.height() / picture.height());
    const QSize even = picture.size() * multiple;
    const bool fillsEnough = 4 * (even.width() + even.height()) >= 3 * (fitting.width() + fitting.height());
    return picture.scaled(fillsEnough ? even : fitting, Qt::IgnoreAspectRatio, Qt::FastTransformation);
}

// A player's face is drawn uncropped, in an area a little taller than it is wide. `unit` is a hundredth of the tile's
// width.
void drawOwnFace(QPainter& painter, const QImage& picture, QPoint centre, double unit)
{
    const QSize fitting = picture.size().scaled(qRound(78 * unit), qRound(92 * unit), Qt::KeepAspectRatio).expandedTo({1, 1});
    // src/core/pictures/face.rs marks pixel art with the text "Scaling" in its PNG.
    const bool keepsPixels = picture.text("Scaling") == "pixels" && fitting.width() >= picture.width();
    const QImage face = keepsPixels ? enlargedPixels(picture, fitting)
                                    : picture.scaled(fitting, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QRect frame = face.rect();
    frame.moveCenter(centre);
    const double radius = keepsPixels ? 0 : 4 * unit;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(face);
    painter.setBrushOrigin(frame.topLeft());
    painter.drawRoundedRect(frame, radius, radius);
}

// A face below 1 is a blank tile. A face that the player's own set lacks, or whose file has gone, comes from the default set,
// "characters".
QImage tile(const QString& body, const QString& face, const QString& set, QSize size)
{
    QImage image = tileBody(body, size);
    if (face.toInt() <= 0)
        return image;
    const double unit = size.width() / 100.0;
    const int margin = qRound(8 * unit);
    const int side = qMax(1, size.width() - 2 * margin);
    const QRect place(margin, qRound(size.height() * 0.1), side, side);

    QPainter painter(&image);
    const bool isOwn = set.startsWith("own:");
    if (const QImage own = isOwn ? ownPicture(set, face + ".png") : QImage(); !own.isNull())
        drawOwnFace(painter, own, place.center(), unit);
    else
        painter.drawImage(place, render(":/tiles/" + (isOwn ? "characters" : set) + '/' + face + ".svg", place.size()));
    return image;
}

// `covers` names drawings that lie over the whole tile, such as ice or fog, from the lowest to the highest.
QImage covered(QImage tile, const QStringList& covers)
{
    for (const QString& cover : covers)
        QPainter(&tile).drawImage(0, 0, tileBody(cover, tile.size()));
    return tile;
}

// A map is drawn in miniature from its rows of letters. A capital is a tile to rescue, and gets a dot.
QImage map(const QStringList& rows, QSize size)
{
    const QHash<QChar, QColor> colours{{'x', "#FFF9EA"}, {'o', "#7D858C"}, {'i', "#8FD3F4"},
                                       {'k', "#F6C443"}, {'l', "#B9642F"}, {'v', "#B49BE0"}};
    const qsizetype columns = qMax<qsizetype>(1, rows.first().size());
    const double fitting = qMin(22.0, qMin(double(size.width()) / columns, size.height() / (1.2 * rows.size())));
    // Each cell is a whole number of pixels, which keeps the gaps between cells sharp.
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
            const QChar letter = rows[row][column];
            painter.setBrush(colours.value(letter.toLower(), Qt::transparent));
            painter.drawRoundedRect(cell, pitch.width() / 6, pitch.width() / 6);
            if (letter.isUpper()) {
                painter.setBrush(QColor("#D8283C"));
                painter.drawEllipse(QRectF(cell).center(), 0.32 * cell.width(), 0.32 * cell.width());
            }
        }
    }
    return image;
}

QImage cover(const QString& path, QSize size)
{
    QImageReader reader(path.startsWith("own:") ? path : ":/" + path);
    // The picture is cropped before it is scaled, so that memory use follows the window and not the picture's shape.
    reader.setClipRect(middleOf(reader.size(), size));
    reader.setScaledSize(size);
    reader.setQuality(100);
    QImage image = reader.read();
    if (image.isNull())
        return path.startsWith("own:") ? cover("pictures/background.svg", size) : image;
    // The image is made opaque, because Qt Quick then skips whatever lies behind it, and three bytes hold a pixel.
    image = image.convertedTo(QImage::Format_RGB888);
    return image;
}

QImage whole(const QImage& picture, QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (!picture.isNull()) {
        const QRect place = middleOf(size, picture.size());
        QPainter(&image).drawImage(place, picture.scaled(place.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return image;
}

// This factory keeps an image in its format. Qt's own would widen every pixel to four bytes.
class UnconvertedTexture : public QQuickTextureFactory {
public:
    explicit UnconvertedTexture(const QImage& image) : pixels(image) {}

    QSGTexture* createTexture(QQuickWindow* window) const override { return window->createTextureFromImage(pixels); }
    QSize textureSize() const override { return pixels.size(); }
    int textureByteCount() const override { return pixels.sizeInBytes(); }
    QImage image() const override { return pixels; }

private:
    QImage pixels;
};

class ArtProvider : public QQuickImageProvider {
public:
    ArtProvider() : QQuickImageProvider(QQuickImageProvider::Texture) {}

    QQuickTextureFactory* requestTexture(const QString& id, QSize* size, const QSize& requested) override
    {
        *size = requested.expandedTo({2, 2});
        const QImage image = keptOrDrawn(id, *size);
        if (image.format() == QImage::Format_RGB888)
            return new UnconvertedTexture(image);
        return QQuickTextureFactory::textureFactoryForImage(image);
    }
};

} // namespace

QImage drawArt(const QString& id, QSize size)
{
    const auto part = [&](int index) { return id.section('/', index, index); };
    if (part(0) == "icon")
        return icon(part(1), part(2), size);
    if (part(0) == "tile")
        return covered(tile(part(1).section('+', 0, 0), part(2), part(3), size), part(1).split('+').mid(1));
    if (part(0) == "map")
        return map(part(1).split('-'), size);
    if (part(0) == "plain")
        return render(":/" + id.section('/', 1), size);
    if (part(0) == "whole")
        return whole(ownPicture(part(1), part(2)), size);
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

void holdPreview(const QString& folder, const QString& name, const QByteArray& png)
{
    QMutexLocker lock(&previewsMutex);
    previews[folder].insert(name, png);
}

void releasePreviews(const QString& folder)
{
    QMutexLocker lock(&previewsMutex);
    previews.remove(folder);
}

QByteArray defaultFaceSvg(int face)
{
    QFile file(":/tiles/characters/" + QString::number(face) + ".svg");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QImage applicationIcon()
{
    return keptOrDrawn("plain/icons/lianliankan.svg", {128, 128});
}
