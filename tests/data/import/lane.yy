{
  "$GMPath":"",
  "%Name":"pth_lane",
  "closed":false,
  "kind":1,
  "name":"pth_lane",
  "parent":{"name":"Paths, \"old\",}","path":"folders/Paths.yy",},
  "points":[
    {"speed":100.0,"x":0.0,"y":0.0,},
    {"speed":100.0,"x":120.0,"y":0.0,},
    {"speed":20.0,"x":120.0,"y":60.0,},
  ],
  "precision":4,
  "resourceType":"GMPath",
  "resourceVersion":"2.0",
}
