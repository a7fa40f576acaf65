"""Small flight files, and what the database holds after importing them."""

from sqlalchemy import select

from db.transactions import reading

BTS_HEADER = (
    "FL_DATE,OP_UNIQUE_CARRIER,OP_CARRIER_FL_NUM,ORIGIN,DEST,CRS_DEP_TIME,CRS_ARR_TIME,"
    "DEP_DELAY,ARR_DELAY,CANCELLED,CANCELLATION_CODE,DIVERTED,DIV1_AIRPORT"
)
STATUS_HEADER = "date,airline,flight,origin,status,departure_delay,arrival_delay,diverted_to,reason,departure_gate"


def write(path, *lines):
    path.write_text("".join(f"{line}\n" for line in lines))
    return path


def rows(engine, table, columns):
    with reading(engine) as connection:
        query = select(*(table.c[name] for name in columns.split())).order_by(*table.primary_key)
        return [tuple(row) for row in connection.execute(query)]


def ssim_leg(flight, start, end, *, period="02MAR2629MAR26", days="1234567", leg=1, rate=" ", kind="J", dates="  "):
    """`flight` is like "UA 10", and `start` and `end` like "PIT 0800 -0500"."""
    (origin, departs, before), (destination, arrives, after) = start.split(), end.split()
    times = f"{origin}{departs * 2}{before}  {destination}{arrives * 2}{after}2 738"
    return f"3{_designator(flight, leg)}{kind}{period}{days}{rate}{times}".ljust(192) + dates


def ssim_segment(flight, element, data, *, leg=1):
    return f"4{_designator(flight, leg)}J".ljust(28) + f"AB{element}PITORD{data}"


def ssim_file(path, *records, mode="L"):
    return write(path, "1AIRLINE STANDARD SCHEDULE DATA SET", "0" * 200, f"2{mode}UA", *records, "5 UA")


def _designator(flight, leg):
    airline, number = flight.split()
    return f" {airline:3}{number:>4}01{leg:02}"
