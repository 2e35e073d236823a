/* The scripts that ship with npcsim. To add one, write a file here and name it on both lines. */
#include "ai/script/npcsim_script.h"

extern const NpcsimScript boss_drekthar, npc_av_marshal_or_warmaster, npc_bell_ringer, npc_prowler;

NPCSIM_LIBRARY(&boss_drekthar, &npc_av_marshal_or_warmaster, &npc_bell_ringer, &npc_prowler);
