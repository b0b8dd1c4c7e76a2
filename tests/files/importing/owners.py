"""Small files of our own, with the quirks of owners' files."""

import csv
import io

from hotstove.files.importing.plan import ImportChoices, plan_import
from hotstove.files.importing.sources import ImportFile
from hotstove.rules import RULESETS
from hotstove.teams.catalog import own_card_set

FAST, RED_BLUE = RULESETS["fast-action"], RULESETS["red-blue"]

BAT = """\
Name,Field,OBR,SP,HITRUN,CD,SAC,INJ,1BF,1B7,1B8,1B9,2B7,2B8,2B9,3B8,HR,K,W,HPB,OUT,CHT,BD,City,St,DOB
Lead Off,SS-140 E4 2B-12 E10,A,A,1,2/SS,AA,1,11-12,13-15,16-18,21-23,24,25,26,27,,28-32,33-37,38,41-88,SN,0,Ames,IA,5/9/1960
Clean Up,C-120 E3 TA OF-2 E10 T2,E,E,0,1C,DD,4,,11-14,15-16,17,18-21,22,23,,24-31,32-45,46-52,,53-88,LP,2,Reno,NV,1/2/1955
Left Out*,1B-3 E0,E,E,0,0,DD,8,,11,,,,,,,,12-45,46,,47-88,RN,0,,,
"""  # noqa: E501
PITCH = """\
Name,Field,PB,SR,RR,1BF,1B7,1B8,1B9,BK,K,W,PB,WP,OUT,StartRel,Throw,BCard,Team,City,St,DOB
Long Relief,P-50 E0 CD0,2-6,0,7,11,12-14,15-17,18-22,,23-31,32-36,,37,38-88,0/50,R,1,Ames,,,
Staff Ace,P-35 E2 CD1,2-9,15,0,11,12-13,14-16,17-21,22,23-41,42-44,45,46,47-88,35/0,L,2,Ames,,,
"""
PITCHBAT = """\
CardNumber,Field,OBR,SP,HITRUN,CD,SAC,INJ,1BF,1B7,1B8,1B9,2B7,2B8,2B9,3B8,HR,K,W,HPB,OUT,CHT,BD
"1","","E","E","0","0","CC","8","","","","","","","","","","11-71","72","","73-88","P","0"
"2","","C","E","0","0","AA","8","11","12-13","14-15","16","17","","","","18","21-48","51","","52-88","P","0"
"""

BATTING = """\
--- When using SR data, please cite us and provide a link and/or a mention.

Rk,Player,Age,Pos,WAR,G,PA,AB,R,H,2B,3B,HR,RBI,SB,CS,BB,SO,BA,OPS+,GIDP,HBP,SH,SF,IBB,Pos,Awards,Player-additional
1,Léo Catcher*,28,C,2.1,140,560,500,60,130,20,1,15,70,1,2,50,90,.260,101,12,3,2,5,4,*2/H,AS,catchle01
2,Switch Short#,25,SS,3.0,150,650,600,90,170,25,8,4,45,30,9,40,70,.283,99,6,2,6,2,1,*6/4,,shortsw01
Rk,Player,Age,Pos,WAR,G,PA,AB,R,H,2B,3B,HR,RBI,SB,CS,BB,SO,BA,OPS+,GIDP,HBP,SH,SF,IBB,Pos,Awards,Player-additional
3,Staff Ace,30,P,0.1,33,70,60,2,9,1,0,0,3,0,0,2,25,.150,-5,1,0,8,0,0,1,,acest01
,Team Totals,27.4,,5.2,162,1280,1160,152,309,46,9,19,118,31,11,92,185,.266,96,19,5,16,7,5,,,-9999
Provided by Baseball-Reference.com: View Original Table
Generated 3/4/2025.
"""  # noqa: E501
PITCHING = """\
Rk,Pos,Name,Age,W,L,W-L%,ERA,G,GS,GF,CG,SHO,SV,IP,H,R,ER,HR,BB,IBB,SO,HBP,BK,WP,BF,SO/W
1,SP,Staff Ace*\\acest01,30,15,9,.625,3.05,33,33,0,5,2,0,206.2,180,80,70,15,60,3,150,4,1,5,850,2.50
2,CL,Short Relief (40-man)\\reliesh01,24,1,0,1.000,2.84,5,0,5,0,0,3,6.1,5,2,2,0,2,0,7,0,0,0,26,3.50
,,Rank in 12 NL teams,,3,9,,4,,,,2,5,1,2,3,4,5,6,7,,8,,,,,
"""
FIELDING = """\
,,,Standard,Standard,Standard,Standard,Standard,Catching,Catching,Catching,Catching,Catching,
Rk,Name,Age,G,PO,A,E,DP,PB,SB,CS,CS%,PO,Pos Summary
1,Leo\u00a0Catcher,28,135,700,60,9,7,8,80,45,36%,3,C
2,Switch\u00a0Short,25,150,250,450,20,90,,,,,,SS-2B
3,Staff\u00a0Ace,30,33,10,30,1,2,,,,,,P
"""
STATISTICS = (BATTING, PITCHING, FIELDING)


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def text_of(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def plan_of(*files, name="Mine", **choices):
    contents = (x if isinstance(x, bytes) else x.encode() for x in files)
    return plan_import(
        [ImportFile(f"f{n}", x) for n, x in enumerate(contents, 1)], ImportChoices(name, **choices)
    )


def team_of(*files, **choices):
    plan = plan_of(*files, **choices)
    assert plan.report.problems == [], plan.report.problems
    (team,) = plan.teams
    return team


def cards_of(*files, rules=FAST, **choices):
    return own_card_set(rules, team_of(*files, **choices)).cards


def printed(cards):
    """Everything on a team's cards, in a form that can be compared."""

    def card(own):
        ranges = own.ranges
        return dict(own.ratings), {face: ranges[face] for face in ranges.reading.faces}

    return {id: (card(x.batting), card(x.pitching), x.fielding) for id, x in cards.items()}
