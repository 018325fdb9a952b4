"""What a saved game brings to the kit."""

from game.engine.drawings import Drawing
from game.engine.looks import Look
from game.sleeping_gods.cast import cast
from game.sleeping_gods.looks import atlas_subject, crew_look
from game.sleeping_gods.state import Sailor
from printables.order import Order


def crew_of(order: Order) -> list[tuple[Sailor, Look]]:
    """List the crew as they are in the saved game, or else as they set out."""
    party = order.party
    return [
        (sailor, crew_look(party.view, sailor, party.drawings))
        if party and (sailor := party.view.crew.get(key))
        else (Sailor(key, None), Look(member.art))
        for key, member in cast().crew.items()
    ]


def doodles_on(order: Order, page_id: str) -> Drawing:
    return order.party.drawings.get(atlas_subject(page_id), Drawing()) if order.party else Drawing()
